"""The chambers that ship, in the order of the journey. `make journey` chooses them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.urls import reverse

from games.engine import History
from games.puzzles import codes

PATH = Path(__file__).with_name("chambers.json")
IN_A_TOMB = 10


class Chamber(NamedTuple):
    tomb: int
    number: int
    """Both count from 1."""
    code: str
    """Its position, as a puzzle's id."""

    @property
    def id(self) -> str:
        """Stars are kept by this, and not by the position, so that a rebuilding loses none."""
        return f"{self.tomb}-{self.number}"

    @property
    def address(self) -> str:
        return reverse("games:chamber", args=[self.id])

    @property
    def start(self) -> History:
        return _start_of(self.code)

    @property
    def is_last(self) -> bool:
        return self.number == IN_A_TOMB

    @property
    def shows_every_card(self) -> bool:
        """The first tomb has no lens, and a last chamber is a whole deal, played as any game is."""
        return self.tomb > 1 and not self.is_last


@cache
def shipped() -> dict[str, Chamber]:
    """By id."""
    chambers = (
        Chamber(tomb, number, code)
        for tomb, codes in enumerate(json.loads(PATH.read_bytes()), start=1)
        for number, code in enumerate(codes, start=1)
    )
    return {chamber.id: chamber for chamber in chambers}


@cache
def _start_of(code: str) -> History:
    start = codes.start_of(code)
    assert start, "A test proves each chamber"
    return start


def in_tomb(tomb: int) -> list[Chamber]:
    return [chamber for chamber in shipped().values() if chamber.tomb == tomb]
