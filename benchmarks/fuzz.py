"""Fuzzes one of our parsers with atheris. Only a refusal in the parser's own words may escape.

An input that fails is written to the current folder; pass it with --replay to see the fault.
"""

import json
import os
import sys
import uuid
from argparse import ArgumentParser
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import atheris
import django

NOW = datetime(2030, 6, 1, tzinfo=UTC)
GAME = {
    "rules": "king-tut",
    "deal": "28",
    "log": "hint Kh 2h+Jc draw undo redo draw draw 4d+9h",
    "elapsed_ms": "1000",
    "started_at": "2030-05-01T10:00:00+01:00",
    "ended_at": "2030-05-01T10:05:00Z",
    "local_date": "2030-05-01",
    "parent": str(uuid.UUID(int=1)),
    "moved_on": "true",
    "given_up_at": "2030-05-01T10:06:00Z",
    "helped_at": "2030-05-01T10:04:00Z",
    "ended_on": "2030-05-01",
    "id": str(uuid.UUID(int=2)),
}
WORDS = ["draw", "recycle", "undo", "redo", "hint", "10", "♠", "²", "٣", "\ufeff", "9" * 20]
WORDS += ["0001-01-01", "9999-12-31", "+23:59", "-23:59", "\\ud800", "null", "NaN", "1e999"]


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: list[bytes]


def decks() -> Target:
    from games.deals.decks import read_decks
    from games.engine import Deal, NotationError

    def check(data: bytes) -> None:
        try:
            deals = read_decks(data)
        except NotationError as error:
            _sendable(error)
        else:
            assert deals
            for deal in deals:
                assert len(set(deal.cards)) == 52
                assert read_decks(str(deal)) == [deal]

    text = " ".join(map(str, Deal.numbered(1).cards))
    fancy = "My deck\r\n" + text.replace("T", "10").replace("h", "♥").replace(" ", ",\n")
    return Target(check, [text.encode(), fancy.encode(), fancy.encode("utf-16")])


def logs() -> Target:
    from games.engine import RULE_SETS, Deal, format_log, parse_log
    from games.saving.submissions import SubmissionError, read_submission
    from games.table.board import board_of

    def check(data: bytes) -> None:
        fields = dict(zip(GAME, data.decode(errors="replace").split("\n"), strict=False))
        try:
            sent = read_submission(uuid.UUID(int=0), fields, NOW)
        except SubmissionError as error:
            _sendable(error)
        else:
            assert parse_log(format_log(sent.history.log)) == sent.history.log
            assert sent.started_at <= sent.ended_at <= NOW
            assert len(board_of(sent.history).cards) == 52

    explicit = "".join(map(str, Deal.numbered(28).cards))
    games = [GAME | {"deal": explicit}, *(GAME | {"rules": name} for name in RULE_SETS)]
    return Target(check, ["\n".join(game.values()).encode() for game in games])


def imports() -> Target:
    from stats.personal.importing import merging
    from stats.personal.importing.reading import DamagedFileError, read_export

    def check(data: bytes) -> None:
        try:
            for batch in read_export(data).batches:
                merging.check(batch, NOW)
        except DamagedFileError as error:
            _sendable(error)

    export = json.dumps({"version": 1, "games": [GAME]})
    sheet = f"{','.join(GAME)}\r\n{','.join(GAME.values())}\r\n"
    return Target(check, [export.encode(), sheet.encode(), sheet.encode("utf-16")])


def _sendable(error: Exception) -> None:
    """A refusal quotes its input, yet must be short, and fit to be sent as UTF-8."""
    assert 0 < len(str(error).encode()) < 1000


TARGETS = {target.__name__: target for target in (decks, logs, imports)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--replay", type=Path, metavar="FILE")
    options = parser.parse_args()
    with TemporaryDirectory() as data, TemporaryDirectory() as corpus:
        os.environ.update(DJANGO_SETTINGS_MODULE="kingtut.settings", KINGTUT_DATA_DIR=data)
        with atheris.instrument_imports(include=["games", "stats"]):
            django.setup()
            check, seeds = TARGETS[options.target]()
        if options.replay:
            check(options.replay.read_bytes())
            return
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        words = Path(data, "words")
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        flags = [f"-max_total_time={options.seconds}", f"-dict={words}", "-timeout=10"]
        atheris.Setup([sys.argv[0], corpus, "-max_len=4096", *flags], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
