"""Reads an export, checks every game in it, and only then merges it into a player's history."""

import codecs
import csv
import io
import json
import re
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from games.engine.errors import quoted
from games.models import Player
from games.players import limits
from games.saving.submissions import SubmissionError, read_submission
from games.saving.sync import Submission, store_or_fork
from stats.personal import ledgers

VERSION = 1
REQUIRED = ("id", "rules", "deal", "log")
NOT_AN_EXPORT = "This is not a King Tut export"

Fields = Mapping[str, Any]


class DamagedFileError(ValueError):
    """A file that cannot be imported. The message names the place and the cause."""


@dataclass(frozen=True)
class Merged:
    """What an import did with the file's games."""

    added: int
    updated: int
    unchanged: int


def read_export(data: bytes, now: datetime) -> list[Fields]:
    """The games of a JSON or CSV export, each one replayed. Raises `DamagedFileError`."""
    if len(data) > limits.MAX_IMPORT_BYTES:
        raise DamagedFileError(
            f"The file is larger than {limits.MAX_IMPORT_BYTES // limits.MIB} MB"
        )
    text = _decoded(data)
    if not text.strip():
        raise DamagedFileError("The file is empty")
    games: list[Fields] = []
    for place, fields in (_json_games if re.match(r"\s*[{\[]", text) else _csv_games)(text):
        if len(games) == limits.MAX_IMPORT_GAMES:
            raise DamagedFileError(f"A file holds at most {limits.MAX_IMPORT_GAMES:,} games")
        try:
            # The replay is dropped and done again later: a file's worth would fill the memory.
            _submission(fields, now)
        except SubmissionError as error:
            raise DamagedFileError(f"{place}: {error}") from None
        games.append(fields)
    return games


def merge_games(player: Player, games: list[Fields], now: datetime) -> Merged:
    """Store what `read_export` gave.

    Each game is a transaction of its own, so other players' moves get their turn at the database.
    An import that is cut short is finished by running it again.
    """
    rows = player.games.values_list("uuid", "log", "elapsed_ms", "moved_on")
    held = {row[0]: hash(row) for row in rows.iterator()}
    added = updated = 0
    for fields in games:
        game = store_or_fork(player, _submission(fields, now), now)
        state = hash((game.uuid, game.log, game.elapsed_ms, game.moved_on))
        added += game.uuid not in held
        updated += held.get(game.uuid, state) != state
        held[game.uuid] = state
    if updated:
        ledgers.discard(player.pk)
    return Merged(added, updated, len(games) - added - updated)


def _submission(fields: Fields, now: datetime) -> Submission:
    if fields.get("id") in (None, ""):
        raise SubmissionError("The field id is missing")
    try:
        game_id = uuid.UUID(str(fields["id"]))
    except ValueError:
        raise SubmissionError(f"{quoted(str(fields['id']))} is not a game id") from None
    return read_submission(game_id, fields, now)


def _decoded(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Every field that is read is ASCII, so a stray byte matters only where its field is refused.
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def _json_games(text: str) -> Iterator[tuple[str, Fields]]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise DamagedFileError(f"The JSON is damaged or cut short at {place}") from None
    except (ValueError, RecursionError):
        raise DamagedFileError(f"{NOT_AN_EXPORT}: its JSON cannot be read") from None
    if not isinstance(export, dict) or not isinstance(export.get("games"), list):
        raise DamagedFileError(f"{NOT_AN_EXPORT}: it has no list of games")
    if "version" not in export:
        raise DamagedFileError(f"{NOT_AN_EXPORT}: it has no version")
    if export["version"] not in (VERSION, str(VERSION)):
        found = quoted(str(export["version"]))
        raise DamagedFileError(f"The file is version {found}, and this site reads {VERSION}")
    for number, fields in enumerate(export["games"], start=1):
        if not isinstance(fields, dict):
            raise DamagedFileError(f"Game {number}: This is not a game with fields")
        yield f"Game {number}", fields


def _csv_games(text: str) -> Iterator[tuple[str, Fields]]:
    lines = io.StringIO(text, newline=None)
    skipped, delimiter, names = _csv_header(lines)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            place, cells = f"Line {skipped + rows.line_num}", [cell.strip() for cell in row]
            if not any(cells):
                continue
            if len(cells) < len(names) or any(cells[len(names) :]):
                found = f"{len(cells)} columns, and the header has {len(names)}"
                raise DamagedFileError(f"{place}: It has {found}")
            yield place, _with_iso_date(dict(zip(names, cells, strict=False)))
    except csv.Error as error:
        place = f"line {skipped + rows.line_num}"
        raise DamagedFileError(f"The CSV is damaged at {place}: {error}") from None


def _csv_header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    """Read past any title to the header. Gives its line number, its delimiter and its names."""
    for number, line in zip(range(1, 21), lines, strict=False):
        for delimiter in ",;\t|":
            cells = line.rstrip().rstrip(delimiter).lower().split(delimiter)
            names = [cell.strip().strip('"').strip().replace(" ", "_") for cell in cells]
            if set(REQUIRED) <= set(names):
                return number, delimiter, names
    raise DamagedFileError(
        f"{NOT_AN_EXPORT}: it is neither JSON nor CSV with the columns id, rules, deal and log"
    )


def _with_iso_date(fields: dict[str, str]) -> dict[str, str]:
    """Undo a spreadsheet's respelling of `local_date`.

    01/02/26 is ambiguous alone, but a game's date is within a day of its start, which settles it.
    """
    parts = re.fullmatch(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", fields.get("local_date", ""))
    if parts:
        with suppress(ValueError, OverflowError):
            start = datetime.fromisoformat(fields.get("started_at", "")).date()
            written = sorted(int(part) % 100 for part in parts.groups())
            for day in (start + timedelta(days=step) for step in (0, -1, 1)):
                if written == sorted((day.year % 100, day.month, day.day)):
                    return fields | {"local_date": day.isoformat()}
    return fields
