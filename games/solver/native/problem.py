"""The table: what stays the same throughout one search, as a record that compiled code reads."""

from __future__ import annotations

from functools import cache
from math import ceil
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine import Position
from games.engine.cards import PACK
from games.engine.triangle import COVERING, SLOTS
from games.solver.native.bits import BIT_OF, CARDS, FAMILIES, first, rest
from games.solver.native.compiling import helper

Table: TypeAlias = Any
"""A record of the type `_TABLE`."""
Integers: TypeAlias = NDArray[np.int64]

TALON = len(PACK) - SLOTS
MOST_REMOVALS = 28
"""24 pairs and four kings. No removal needs more than one recycle to reach it."""

_TABLE = np.dtype(
    [
        ("draw", np.int64),
        ("open_stock", np.bool_),
        ("cover_pairs", np.bool_),
        # What a recycle takes from those left: 1, or 0 where there is no limit.
        ("recycle_cost", np.int64),
        ("cards", np.int64),
        ("waste", np.int64),
        ("recycles", np.int64),
        ("triangle", np.int64),
        # The cards that must go.
        ("goal", np.int64),
        # For each card, those that lie directly on it, and all that must go before it is free.
        ("covers", np.int64, len(PACK)),
        ("blockers", np.int64, len(PACK)),
        # From the bottom of the waste to the bottom of the stock.
        ("talon", np.int64, TALON),
        ("talon_size", np.int64),
        # The draws that it takes to turn so many cards.
        ("draws", np.int64, TALON + 1),
        # For each size of the waste, the sizes that whole draws lead on to, as a set of bits.
        ("stops", np.int64, TALON + 1),
        # Filled in by `families.tabulate`.
        ("removals", np.int8, (FAMILIES, 256)),
    ],
    align=True,
)


def lay_out(position: Position) -> Table:
    rules, pyramid = position.rules, position.pyramid
    slots = [1 << BIT_OF[card] if card else 0 for card in pyramid]
    talon = [BIT_OF[card] for card in position.waste + position.stock]
    covers, blockers = [0] * len(PACK), [0] * len(PACK)
    beneath = [0] * SLOTS
    for slot in reversed(range(SLOTS)):
        if (card := pyramid[slot]) and COVERING[slot]:
            left, right = COVERING[slot]
            covers[BIT_OF[card]] = direct = slots[left] | slots[right]
            blockers[BIT_OF[card]] = beneath[slot] = direct | beneath[left] | beneath[right]
    recycles = rules.passes - position.pass_number
    limited = 0 <= recycles < MOST_REMOVALS

    table: Table = _blank_table(rules.draw).copy()[0]
    table["open_stock"] = rules.open_stock
    table["cover_pairs"] = rules.cover_pairs
    table["recycle_cost"] = limited
    table["cards"] = sum(slots) + sum(1 << card for card in talon)
    table["waste"] = len(position.waste)
    table["recycles"] = recycles if limited else 0
    table["triangle"] = sum(slots)
    table["goal"] = CARDS if rules.clear_all else sum(slots)
    table["covers"] = covers
    table["blockers"] = blockers
    table["talon"][: len(talon)] = talon
    table["talon_size"] = len(talon)
    return table


@cache
def _blank_table(draw: int) -> NDArray[np.void]:
    table, sizes = np.zeros(1, _TABLE), range(TALON + 1)
    table["draw"] = draw
    table["draws"] = [ceil(size / draw) for size in sizes]
    table["stops"] = [sum(1 << stop for stop in sizes[size::draw]) for size in sizes]
    return table


@helper
def free_cards(table: Table, cards: int) -> int:
    """The triangle cards that nothing covers."""
    free, unseen = 0, cards & table.triangle
    while unseen:
        card = first(unseen)
        free |= (table.covers[card] & cards == 0) << card
        unseen = rest(unseen)
    return free


@helper
def list_talon(table: Table, cards: int, talon: Integers) -> int:
    """Write the talon cards that are left into `talon`, in order, and return how many."""
    size = 0
    for place in range(table.talon_size):
        talon[size] = card = table.talon[place]
        size += cards >> card & 1
    return size
