"""The puzzles that ship, in the order in which they are met.

King Tut and Pyramid have a ladder each, from easy to hard. `kingtut puzzles` builds them.
The twin of `static/js/game/puzzle-ladders.js`.
"""

import json
from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_name("ladders.json")


class Rung(NamedTuple):
    rules: str
    number: int


@cache
def shipped() -> dict[str, list[list[str]]]:
    """For each ladder, the ids of each grade. The puzzles' page carries them, for use offline."""
    found: dict[str, list[list[str]]] = json.loads(PATH.read_bytes())
    return found


@cache
def rungs() -> dict[str, Rung]:
    """By puzzle id, each ladder from its foot."""
    found = {}
    for rules, grades in shipped().items():
        for number, code in enumerate(chain.from_iterable(grades), start=1):
            found[code] = Rung(rules, number)
    return found


def ladder_for(rules: str) -> str:
    """The ladder that is most like a rule set."""
    return "king-tut" if rules.startswith("king-tut") else "pyramid"


def next_code(ladder: str, had: Container[str]) -> str | None:
    """The lowest rung not yet had: on this ladder, and then on the other."""
    left = [code for code in rungs() if code not in had]
    return min(left, key=lambda code: rungs()[code].rules != ladder, default=None)


def write(ladders: Mapping[str, Sequence[Sequence[str]]], path: Path) -> None:
    path.write_text(json.dumps(ladders, indent=0) + "\n", encoding="utf-8")
