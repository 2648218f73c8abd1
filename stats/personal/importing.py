"""Reads an export, checks every game in it, and only then merges it into a player's history."""

import csv
import io
import json
import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.encoding import decode
from games.engine.errors import quoted
from games.models import Player
from games.players import limits
from games.saving.submissions import SubmissionError, read_submission
from games.saving.sync import Submission, store_or_fork
from stats.personal import caching, profiles
from stats.personal.old_exports import Fields, Summary, recounted
from stats.words import number

VERSION = 1
REQUIRED = ("id", "rules", "deal", "log")
DELIMITERS = ",;\t|"
LAST_HEADER_LINE = 20


class DamagedFileError(ValueError):
    """A file that cannot be imported. The message names the place and the cause."""


@dataclass(frozen=True)
class ImportCounts:
    """What an import did with the file's games."""

    added: int
    updated: int
    unchanged: int


@dataclass(frozen=True)
class Export:
    games: list[Fields]
    nickname: object
    off_board: object


def read_export(data: bytes, now: datetime) -> Export:
    """A JSON or CSV export, with each game replayed. Raises `DamagedFileError`."""
    text = _text_of(data)
    if text.lstrip().startswith(("{", "[")):
        head = _json_export(text)
        games = _checked(_json_games(head["games"]), now)
    else:
        games = _checked(_csv_games(text), now)
        head = dict(games[0]) if games else {}
        head["nickname"] = profiles.from_cell(head.get("nickname", ""))
    return Export(games, head.get("nickname"), head.get("off_board"))


def _checked(found: Iterator[tuple[str, Fields]], now: datetime) -> list[Fields]:
    games: list[tuple[Fields, Summary]] = []
    for place, fields in found:
        if len(games) == limits.MAX_IMPORT_GAMES:
            message = ngettext(
                "A file holds at most %(count)s game",
                "A file holds at most %(count)s games",
                len(games),
            )
            raise DamagedFileError(message % {"count": number(len(games))})
        try:
            # The replay is dropped and done again later: a file's worth would fill the memory.
            games.append((fields, Summary.of(_submission(fields, now))))
        except SubmissionError as error:
            raise _error_at(place, str(error)) from None
    return recounted(games, now)


def merge_games(player: Player, games: list[Fields], now: datetime) -> ImportCounts:
    """Store the games that `read_export` gave.

    Each game is a transaction of its own, so other players' moves get their turn at the database.
    An import that is cut short is finished by running it again.
    """
    rows = player.games.values_list("uuid", "log", "elapsed_ms", "given_up_at")
    # Hashes, since a long history's logs would fill the memory.
    states = {game_id: hash(tuple(state)) for game_id, *state in rows.iterator()}
    added = updated = 0
    for fields in games:
        game = store_or_fork(player, _submission(fields, now), now)
        state = hash((game.log, game.elapsed_ms, game.given_up_at))
        if game.uuid not in states:
            added += 1
        elif states[game.uuid] != state:
            updated += 1
        states[game.uuid] = state
    if updated:
        caching.discard(player.pk)
    return ImportCounts(added, updated, unchanged=len(games) - added - updated)


def _submission(fields: Fields, now: datetime) -> Submission:
    if fields.get("id") in (None, ""):
        raise SubmissionError(_("The field id is missing"))
    try:
        game_id = uuid.UUID(str(fields["id"]))
    except ValueError:
        message = _("%(text)s is not a game id") % {"text": quoted(str(fields["id"]))}
        raise SubmissionError(message) from None
    return read_submission(game_id, fields, now)


def _text_of(data: bytes) -> str:
    if len(data) > limits.MAX_IMPORT_BYTES:
        size = limits.MAX_IMPORT_BYTES // limits.MIB
        raise DamagedFileError(_("The file is larger than %(size)d MB") % {"size": size})
    text = decode(data)
    if not text.strip():
        raise DamagedFileError(_("The file is empty"))
    return text


def _error_at(place: str, problem: str) -> DamagedFileError:
    # Translators: the place is "Game 2" or "Line 3", and the problem is a whole sentence.
    return DamagedFileError(_("%(place)s: %(problem)s") % {"place": place, "problem": problem})


def _json_games(games: list[Any]) -> Iterator[tuple[str, Fields]]:
    """Each game's place in the file, in words, and its fields."""
    for position, fields in enumerate(games, start=1):
        place = _("Game %(number)d") % {"number": position}
        if not isinstance(fields, dict):
            raise _error_at(place, _("This is not a game with fields"))
        yield place, fields


def _json_export(text: str) -> dict[str, Any]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged or cut short at line %(line)d, column %(column)d")
        raise DamagedFileError(message % {"line": error.lineno, "column": error.colno}) from None
    except (ValueError, RecursionError):
        message = _("This is not a King Tut export: its JSON cannot be read")
        raise DamagedFileError(message) from None
    if not isinstance(export, dict) or not isinstance(export.get("games"), list):
        raise DamagedFileError(_("This is not a King Tut export: it has no list of games"))
    if "version" not in export:
        raise DamagedFileError(_("This is not a King Tut export: it has no version"))
    if export["version"] not in (VERSION, str(VERSION)):
        message = _("The file is version %(found)s, and this site reads %(version)d")
        found = quoted(str(export["version"]))
        raise DamagedFileError(message % {"found": found, "version": VERSION})
    return export


def _csv_games(text: str) -> Iterator[tuple[str, Fields]]:
    """Each game's place in the file, in words, and its fields."""
    lines = io.StringIO(text, newline=None)
    header_line, delimiter, names = _csv_header(lines)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if not any(cells):
                continue
            place = _("Line %(number)d") % {"number": header_line + rows.line_num}
            if len(cells) < len(names) or any(cells[len(names) :]):
                message = ngettext(
                    "It has %(found)d column, and the header has %(expected)d",
                    "It has %(found)d columns, and the header has %(expected)d",
                    len(cells),
                )
                raise _error_at(place, message % {"found": len(cells), "expected": len(names)})
            yield place, _with_iso_dates(dict(zip(names, cells, strict=False)))
    except csv.Error as error:
        message = _("The CSV is damaged at line %(line)d: %(error)s")
        line = header_line + rows.line_num
        raise DamagedFileError(message % {"line": line, "error": error}) from None


def _csv_header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    """Read past any title to the header. Gives its line number, its delimiter and its names."""
    for line_number, line in enumerate(islice(lines, LAST_HEADER_LINE), start=1):
        for delimiter in DELIMITERS:
            cells = line.rstrip().rstrip(delimiter).lower().split(delimiter)
            names = [cell.strip().strip('"').strip().replace(" ", "_") for cell in cells]
            if set(REQUIRED).issubset(names):
                return line_number, delimiter, names
    raise DamagedFileError(
        _(
            "This is not a King Tut export: "
            "it is neither JSON nor CSV with the columns id, rules, deal and log"
        )
    )


def _with_iso_dates(fields: dict[str, str]) -> dict[str, str]:
    for day, moment in (("local_date", "started_at"), ("ended_on", "ended_at")):
        if day in fields:
            fields[day] = _iso_date(fields[day], near=fields.get(moment, ""))
    return fields


def _iso_date(text: str, near: str) -> str:
    """Undo a spreadsheet's respelling of a date.

    01/02/26 is ambiguous alone, but it is within a day of an ISO time, which settles it.
    """
    if parts := re.fullmatch(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", text):
        with suppress(ValueError, OverflowError):
            middle = datetime.fromisoformat(near).date()
            written = sorted(int(part) % 100 for part in parts.groups())
            for day in (middle + timedelta(days=step) for step in (0, -1, 1)):
                if written == sorted((day.year % 100, day.month, day.day)):
                    return day.isoformat()
    return text
