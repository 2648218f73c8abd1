"""The branches of the search. A step deals on to some point in the talon, then removes."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from games.solver.native.bits import (
    CARDS,
    KINGS,
    all_partners,
    count,
    first,
    partners,
    rank_pair_of,
    rest,
    state_of,
    unpack,
)
from games.solver.native.compiling import helper
from games.solver.native.problem import TALON, Integers, Problem, free_cards, list_talon
from games.solver.native.removals import MOST_AT_ONCE, list_layout_removals, pair_up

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
def turns_between(problem: Problem, state: int, later: int) -> int:
    """The draws and recycles from one state to another with the same cards, or to a better one."""
    cards, waste, recycles = unpack(state)
    _, later_waste, later_recycles = unpack(later)
    size = count(cards & ~problem.layout)
    turns = 0
    if recycles < later_recycles:
        return UNREACHABLE
    if not _lands_on(problem, waste, later_waste, size):
        if recycles - problem.recycle_cost < later_recycles or not _lands_on(
            problem, 0, later_waste, size
        ):
            return UNREACHABLE
        turns = problem.draws[size - waste] + 1
        waste = 0
    return turns + int(problem.draws[later_waste - waste])


@helper
def _lands_on(problem: Problem, waste: int, later: int, size: int) -> bool:
    gap = later - waste
    return bool(gap >= 0 and (later == size or problem.draws[gap] * problem.draw == gap))


@helper
def list_steps(problem: Problem, state: int, may_recycle: bool, steps: Steps) -> int:
    """Fill `steps`, nearest first, and return how many. One of them keeps the best result."""
    cards = state & CARDS
    free = free_cards(problem, cards)
    size = list_layout_removals(problem, cards, free, steps.taken, 0)
    for step in range(size):
        taken = steps.taken[step]
        steps.states[step] = state ^ taken
        steps.lengths[step] = 1
        only_way = taken & KINGS or cards & rank_pair_of(taken) == taken
        if only_way and not taken & problem.may_wait:
            # These can only leave in just this way, and waiting gains nothing.
            steps.taken[0] = taken
            steps.states[0] = state ^ taken
            return 1
    return _list_talon_steps(problem, state, free, may_recycle, steps, size)


@helper
def _list_talon_steps(
    problem: Problem, state: int, free: int, may_recycle: bool, steps: Steps, size: int
) -> int:
    """Append the steps of this pass and of one fresh pass. Every later pass repeats that one.

    Places in the talon are sets of bits here. So are *stops*, the sizes that the waste takes on.
    """
    cards, waste, recycles = unpack(state)
    talon = steps.talon
    taken = steps.taken
    talon_size = list_talon(problem, cards, talon)
    playable = _places_of(KINGS | all_partners(free), talon, talon_size)
    adjacent = _pairs_with_next(talon, talon_size) if problem.open_stock else 0
    barriers = _barriers(problem, talon, talon_size)
    turns = 0
    passes = 2 if may_recycle and recycles >= problem.recycle_cost else 1
    for _ in range(passes):
        stops = problem.stops[waste] & (1 << talon_size) - 1 | 1 << talon_size
        barred = stops & barriers
        if barred:
            stops &= (2 << first(barred)) - 1
        on_stock = stops if problem.open_stock else 0
        alone = (stops >> 1 | on_stock) & playable
        paired = stops >> 1 & adjacent
        # Taking the same cards in the next pass leads to the same state by a longer way.
        playable ^= alone
        adjacent ^= paired
        while alone | paired:
            place = first(alone | paired)
            before = size
            if alone & 1 << place:
                size = pair_up(talon[place], free, taken, size)
                alone = rest(alone)
                stop = place + 1 - (on_stock >> place & 1)
            else:
                taken[size] = 1 << talon[place] | 1 << talon[place + 1]
                size += 1
                paired = rest(paired)
                stop = place + 1
            for step in range(before, size):
                steps.states[step] = state_of(cards ^ taken[step], place, recycles)
                steps.lengths[step] = turns + problem.draws[stop - waste] + 1
        if barred:
            break
        turns = problem.draws[talon_size - waste] + 1
        waste = 0
        recycles -= problem.recycle_cost
    return size


@helper
def _places_of(cards: int, talon: Integers, size: int) -> int:
    places = 0
    for place in range(size):
        places |= (cards >> talon[place] & 1) << place
    return places


@helper
def _pairs_with_next(talon: Integers, size: int) -> int:
    """The places whose card makes 13 with the next."""
    places = 0
    for place in range(size - 1):
        places |= (partners(talon[place]) >> talon[place + 1] & 1) << place
    return places


@helper
def _barriers(problem: Problem, talon: Integers, size: int) -> int:
    """The stops that show a king which it is never better to deal past."""
    if problem.draw != 1:
        return 0
    kings = _places_of(KINGS, talon, size)
    # From the stock, a king costs the move that drawing it would. From the waste, it costs one
    # more, which only a shortest line that may leave it there would grudge.
    from_waste = kings << 1 if problem.goal == CARDS or not problem.shortest else 0
    return from_waste | (kings if problem.open_stock else 0)
