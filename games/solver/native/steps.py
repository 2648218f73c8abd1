"""The branches of the search. A step deals on to some point in the talon, then removes."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from games.solver.native.bits import CARDS, KINGS, count, family_of, partners, state_of, unpack
from games.solver.native.compiling import helper
from games.solver.native.removals import MOST_AT_ONCE, list_triangle_removals, pair_up
from games.solver.native.table import TALON, Table, free_cards, list_talon

Steps: TypeAlias = Any
"""A record of the type `STEPS`."""

STEPS = np.dtype(
    [
        # For each step: the cards it takes, the state it leads to, and the moves it counts for.
        ("taken", np.int64, MOST_AT_ONCE),
        ("states", np.int64, MOST_AT_ONCE),
        ("lengths", np.int64, MOST_AT_ONCE),
        ("talon", np.int64, TALON + 1),
    ]
)
UNREACHABLE = 10_000


@helper
def turns_between(table: Table, state: int, later: int) -> int:
    """The draws and recycles from one state to another with the same cards, or to a better one."""
    cards, waste, recycles = unpack(state)
    _, later_waste, later_recycles = unpack(later)
    size = count(cards & ~table.triangle)
    turns = 0
    if recycles < later_recycles:
        return UNREACHABLE
    if not _lands_on(table, waste, later_waste, size):
        if recycles - table.recycle_cost < later_recycles or not _lands_on(
            table, 0, later_waste, size
        ):
            return UNREACHABLE
        turns, waste = table.draws[size - waste] + 1, 0
    return turns + int(table.draws[later_waste - waste])


@helper
def _lands_on(table: Table, waste: int, later: int, size: int) -> bool:
    gap = later - waste
    return bool(gap >= 0 and (later == size or table.draws[gap] * table.draw == gap))


@helper
def list_steps(table: Table, state: int, shortest: bool, may_recycle: bool, steps: Steps) -> int:
    """Fill `steps`, nearest first, and return how many. If there is a win, one of them keeps it."""
    cards = state & CARDS
    free = free_cards(table, cards)
    size = list_triangle_removals(table, cards, free, steps.taken, 0)
    for step in range(size):
        taken = steps.taken[step]
        steps.states[step], steps.lengths[step] = state ^ taken, 1
        if taken & KINGS or cards & family_of(taken) == taken:
            # These must leave in just this way, and waiting gains nothing.
            steps.taken[0], steps.states[0] = taken, state ^ taken
            return 1
    return _list_talon_steps(table, state, free, shortest, may_recycle, steps, size)


@helper
def _list_talon_steps(
    table: Table, state: int, free: int, shortest: bool, may_recycle: bool, steps: Steps, size: int
) -> int:
    cards, waste, recycles = unpack(state)
    talon, taken = steps.talon, steps.taken
    talon_size = list_talon(table, cards, talon)
    start, length, recycled, offered = waste, 1, False, 0
    while True:
        low, high = max(waste - 1, 0), min(waste + table.open_stock, talon_size)
        stop = False
        for place in range(low, high):
            card, before = talon[place], size
            if not offered >> card & 1:
                # Taking a card later leads to the same state by a longer way.
                offered |= 1 << card
                size = pair_up(card, free, taken, size)
            if place + 1 < high and partners(card) >> talon[place + 1] & 1:
                taken[size] = 1 << card | 1 << talon[place + 1]
                size += 1
            for step in range(before, size):
                steps.states[step] = state_of(cards ^ taken[step], place, recycles)
                steps.lengths[step] = length
            stop |= _must_take(table, card, place == waste, shortest)
        if waste < talon_size:
            waste = min(waste + table.draw, talon_size)
        elif may_recycle and not recycled and recycles >= table.recycle_cost:
            waste, recycles, recycled = 0, recycles - table.recycle_cost, True
        else:
            return size
        if stop or (recycled and waste == start):
            return size
        length += 1


@helper
def _must_take(table: Table, card: int, on_stock: bool, shortest: bool) -> bool:
    """Whether this is a king that it is never better to deal past."""
    if table.draw != 1 or not 1 << card & KINGS:
        return False
    return on_stock or not shortest or bool(table.goal >> card & 1)
