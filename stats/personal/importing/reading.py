"""Reads an export into batches of games. Nothing here replays one, so it is quick at any size."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, islice
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Command
from games.engine.errors import quoted
from games.journey import stars
from games.players import limits
from games.puzzles import results
from games.saving.forms import GameForm
from games.text.encoding import decode
from stats.circles import records
from stats.personal import profiles
from stats.words import number

VERSION = 1
REQUIRED = ("id", "rules", "deal", "log")
DELIMITERS = ",;\t|"
LAST_HEADER_LINE = 20
LONGEST_HEADER = 4 * limits.KIB
LONGEST_FIELD = 128 * limits.KIB
"""More than the longest log. The `csv` module has the same limit."""
JSON_VALUES_PER_GAME = 25
CSV_VALUES_PER_GAME = 50
"""An export's row has 24, and repeats any commas in the nickname."""
BATCH_GAMES = 200
BATCH_CHARACTERS = 128 * limits.KIB
"""A batch ends at either size, so that it takes under a second however long its logs are."""

_NAMES_READ = {
    *("version", "games", "puzzles", "journey", "nickname", "off_board", "id", "daily"),
    *("circles", "code"),
    *GameForm.base_fields,
    *results.ResultForm.base_fields,
    *stars.StarsForm.base_fields,
}

Fields = dict[str, Any]
Batch = list[tuple[str, Fields]]
"""Each game's place in the file, in words, and its fields."""


class DamagedFileError(ValueError):
    """A file that cannot be imported. The message names the place and the cause."""


@dataclass(frozen=True)
class Export:
    batches: list[Batch]
    """At least one, which is empty if the file has no games."""
    profile: Fields
    """`nickname` and `off_board`, unchecked, and `puzzles` and `journey`, which are sound."""
    circles: list[str]
    """Their codes."""

    @property
    def unplayed(self) -> list[int]:
        """The positions of the games whose logs have no move."""
        logs = (str(fields.get("log")) for _place, fields in chain.from_iterable(self.batches))
        return [at for at, log in enumerate(logs) if not log.replace(Command.HINT, "").strip()]


def read_export(data: bytes) -> Export:
    """A JSON or CSV export. Raises `DamagedFileError`."""
    text = _text_of(data)
    if re.match(r"\s*+[{\[]", text):
        head = _json_export(text)
        batches = _in_batches(_json_games(head["games"]))
    else:
        batches = _in_batches(_csv_games(text))
        head = dict(batches[0][0][1]) if batches[0] else {}
        head["nickname"] = profiles.from_cell(head.get("nickname", ""))
        head["puzzles"] = head["journey"] = []
    profile = {name: head.get(name) for name in ("nickname", "off_board")}
    _checked_length(profile)
    circles = records.read_codes(head.get("circles"))
    profile |= {
        name: [] if head.get(name) is None else head[name] for name in ("puzzles", "journey")
    }
    try:
        results.read(profile["puzzles"], timezone.now())
        stars.read(profile["journey"])
    except results.DamagedResultsError as error:
        raise DamagedFileError(str(error)) from None
    return Export(batches, profile, circles)


def error_at(place: str, problem: str) -> DamagedFileError:
    # Translators: the place is "Game 2" or "Line 3", and the problem is a whole sentence.
    return DamagedFileError(_("%(place)s: %(problem)s") % {"place": place, "problem": problem})


def _text_of(data: bytes) -> str:
    if len(data) > limits.MAX_IMPORT_BYTES:
        size = limits.MAX_IMPORT_BYTES // limits.MIB
        raise DamagedFileError(_("The file is larger than %(size)d MB") % {"size": size})
    text = decode(data)
    if not text or text.isspace():
        raise DamagedFileError(_("The file is empty"))
    return text


def _check_values(text: str, separators: str, per_game: int) -> None:
    """A parser spends some 100 bytes on a value that takes two to write, so they are counted first.

    The ten spare games leave room for the file's header.
    """
    if sum(map(text.count, separators)) > per_game * (limits.MAX_IMPORT_GAMES + 10):
        raise _too_much()


def _too_much() -> DamagedFileError:
    message = ngettext(
        "There is too much in this file: a copy holds at most %(count)s game",
        "There is too much in this file: a copy holds at most %(count)s games",
        limits.MAX_IMPORT_GAMES,
    )
    return DamagedFileError(message % {"count": number(limits.MAX_IMPORT_GAMES)})


def _in_batches(games: Iterator[tuple[str, Fields]]) -> list[Batch]:
    batches: list[Batch] = [[]]
    characters = 0
    for count, (place, fields) in enumerate(games):
        if count == limits.MAX_IMPORT_GAMES:
            raise _too_much()
        if len(batches[-1]) == BATCH_GAMES or characters >= BATCH_CHARACTERS:
            batches.append([])
            characters = 0
        try:
            characters += _checked_length(fields)
        except DamagedFileError as error:
            raise error_at(place, str(error)) from None
        batches[-1].append((place, fields))
    return batches


def _checked_length(fields: Fields) -> int:
    lengths = {name: len(str(value)) for name, value in fields.items()}
    for name, length in lengths.items():
        if length > LONGEST_FIELD:
            raise DamagedFileError(_("The field %(field)s is too long") % {"field": name})
    return sum(lengths.values())


def _without_unread(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if name in _NAMES_READ}


def _json_games(games: list[Any]) -> Iterator[tuple[str, Fields]]:
    wording = _("Game %(number)d")
    for position, fields in enumerate(games, start=1):
        place = wording % {"number": position}
        if not isinstance(fields, dict):
            raise error_at(place, _("This is not a game with fields"))
        yield place, fields


def _json_export(text: str) -> Fields:
    _check_values(text, ",[{", JSON_VALUES_PER_GAME)
    try:
        # The hook also lets other threads run, which the parser would not do until its end.
        export = json.loads(text, object_hook=_without_unread)
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged or cut short at line %(line)d, column %(column)d")
        raise DamagedFileError(message % {"line": error.lineno, "column": error.colno}) from None
    except (ValueError, RecursionError):
        message = _("This is not a copy of King Tut games: its JSON cannot be read")
        raise DamagedFileError(message) from None
    if not isinstance(export, dict) or not isinstance(export.get("games"), list):
        raise DamagedFileError(_("This is not a copy of King Tut games: it has no list of games"))
    if "version" not in export:
        raise DamagedFileError(_("This is not a copy of King Tut games: it has no version"))
    if export["version"] not in (VERSION, str(VERSION)):
        message = _("The file is version %(found)s, and this site reads %(version)d")
        found = quoted(str(export["version"]))
        raise DamagedFileError(message % {"found": found, "version": VERSION})
    return export


def _csv_games(text: str) -> Iterator[tuple[str, Fields]]:
    # `StringIO` would take four bytes for each character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    header_line, delimiter, names = _csv_header(lines)
    _check_values(text, f"{delimiter}\r\n", CSV_VALUES_PER_GAME)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    wording = _("Line %(number)d")
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if not any(cells):
                continue
            place = wording % {"number": header_line + rows.line_num}
            if len(cells) < len(names) or any(cells[len(names) :]):
                message = ngettext(
                    "It has %(found)d column, and the header has %(expected)d",
                    "It has %(found)d columns, and the header has %(expected)d",
                    len(cells),
                )
                raise error_at(place, message % {"found": len(cells), "expected": len(names)})
            yield place, _with_iso_dates(_without_unread(dict(zip(names, cells, strict=False))))
    except csv.Error as error:
        message = _("The CSV is damaged at line %(line)d: %(error)s")
        line = header_line + rows.line_num
        raise DamagedFileError(message % {"line": line, "error": error}) from None


def _csv_header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    """Read past any title to the header. Gives its line number, its delimiter and its names."""
    for line_number, line in enumerate(islice(lines, LAST_HEADER_LINE), start=1):
        for delimiter in DELIMITERS:
            cells = line[:LONGEST_HEADER].rstrip().rstrip(delimiter).lower().split(delimiter)
            names = [cell.strip().strip('"').strip().replace(" ", "_") for cell in cells]
            if set(REQUIRED).issubset(names):
                return line_number, delimiter, names
    raise DamagedFileError(
        _(
            "This is not a copy of King Tut games: "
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
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return text
    if parts := re.fullmatch(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", text):
        with suppress(ValueError, OverflowError):
            middle = datetime.fromisoformat(near).date()
            written = sorted(int(part) % 100 for part in parts.groups())
            for day in (middle + timedelta(days=step) for step in (0, -1, 1)):
                if written == sorted((day.year % 100, day.month, day.day)):
                    return day.isoformat()
    return text
