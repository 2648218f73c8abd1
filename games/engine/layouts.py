"""Where a deal's first cards are laid, and which of them cover which."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from games.engine.cards import PACK

_COLUMN_ROWS = (8, 8, 8)


class Area(StrEnum):
    COLUMNS = "columns"
    ROWS = "rows"


class Slot(NamedTuple):
    """The place of one card."""

    area: Area
    row: int
    """From 0, at the top of its area."""
    column: int
    """From 0, at the left of its row."""
    across: int
    """How far it lies to the right of its row's middle, in half cards."""
    covers: tuple[int, ...]
    """The one or two slots that lie on it, if any do. They always come after it."""


@dataclass(frozen=True)
class Layout:
    """Rows of cards, each centred and lying on the one before. The other cards are the stock."""

    rows: tuple[int, ...]
    """How many cards each row has, from the top."""
    columns: bool = False
    """Whether eight columns of three are dealt first, row by row. They lie apart from the rest."""

    def __post_init__(self) -> None:
        if any(abs(upper - lower) > 1 for upper, lower in pairwise(self.rows)):
            raise ValueError("A row has at most one card more or fewer than the row above it")
        if not self.rows or min(self.rows) < 1 or self.size > len(PACK):
            raise ValueError("A layout has from 1 to 52 cards, and no empty row")
        if self.columns and self.stock_size:
            raise ValueError("Columns lie where the stock would, so they must leave no stock")

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        """Of every row, in dealing order."""
        return _COLUMN_ROWS + self.rows if self.columns else self.rows

    @cached_property
    def size(self) -> int:
        return sum(self.lengths)

    @cached_property
    def stock_size(self) -> int:
        return len(PACK) - self.size

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """In dealing order: row by row, each from the left."""
        columns = _slots(Area.COLUMNS, _COLUMN_ROWS, first=0) if self.columns else []
        return (*columns, *_slots(Area.ROWS, self.rows, first=len(columns)))

    @cached_property
    def blockers(self) -> tuple[frozenset[int], ...]:
        """For each slot, all those that must be empty before it is free."""
        found: dict[int, frozenset[int]] = {}
        for index, slot in reversed(list(enumerate(self.slots))):
            found[index] = frozenset(slot.covers).union(*(found[cover] for cover in slot.covers))
        return tuple(found[index] for index in range(self.size))


def _slots(area: Area, lengths: tuple[int, ...], first: int) -> list[Slot]:
    places = [
        (row, column, 2 * column - (length - 1))
        for row, length in enumerate(lengths)
        for column in range(length)
    ]
    slots = []
    for row, column, across in places:
        covers = tuple(
            index
            for index, (other_row, _, other_across) in enumerate(places, start=first)
            if other_row == row + 1 and abs(other_across - across) <= 1
        )
        slots.append(Slot(area, row, column, across, covers))
    return slots


PYRAMID = Layout(rows=(1, 2, 3, 4, 5, 6, 7))
