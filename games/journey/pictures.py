"""The few cards that show a tomb's idea, for `journey/picture.html`."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MARKS = {"!": "take", "?": "mind", "": ""}
"""After a card: one to take, or the one to be mindful of."""


class Shown(NamedTuple):
    card: str
    """Empty where a card has gone."""
    mark: str
    free: bool


class Picture(NamedTuple):
    caption: StrOrPromise
    layout: str = ""
    """Rows from the top, with `/` between them and `-` for a card that has gone."""
    piles: tuple[tuple[StrOrPromise, str], ...] = ()
    """Each has a label, and then piles with `/` between them. A pile's last card is on top."""

    @property
    def rows(self) -> list[list[Shown]]:
        rows = [row.split() for row in self.layout.split("/") if row]
        return [
            [_shown(word, free=not _covers(below, _across(row, at))) for at, word in enumerate(row)]
            for row, below in zip(rows, [*rows[1:], []], strict=False)
        ]

    @property
    def strips(self) -> list[tuple[StrOrPromise, list[list[Shown]]]]:
        return [(label, list(map(_pile, piles.split("/")))) for label, piles in self.piles]


def _across(row: list[str], at: int) -> int:
    """From the row's middle, in half cards."""
    return 2 * at - (len(row) - 1)


def _covers(row: list[str], across: int) -> bool:
    return any(word != "-" and abs(_across(row, at) - across) <= 1 for at, word in enumerate(row))


def _pile(text: str) -> list[Shown]:
    *under, top = text.split()
    return [*(_shown(word, free=False) for word in under), _shown(top, free=True)]


def _shown(word: str, *, free: bool) -> Shown:
    return Shown("" if word == "-" else word[:2], MARKS[word[2:]], free)
