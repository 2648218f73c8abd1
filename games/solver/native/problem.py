"""What stays the same throughout one search, as a record that compiled code reads."""

from __future__ import annotations

from functools import cache
from math import ceil
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine import Position
from games.engine.cards import PACK
from games.engine.scoring import ROW_POINTS
from games.solver.native.bits import BIT_OF, CARDS, RANK_PAIRS, first, rest
from games.solver.native.compiling import helper

Problem: TypeAlias = Any
"""A record of the type `_PROBLEM`."""
Integers: TypeAlias = NDArray[np.int64]

TALON = len(PACK) - 1
"""The most cards that a layout can leave over."""
ROWS = len(ROW_POINTS)
MOST_REMOVALS = 28
"""24 pairs and four kings. No removal needs more than one recycle to reach it."""

_PROBLEM = np.dtype(
    [
        ("draw", np.int64),
        ("open_stock", np.bool_),
        ("cover_pairs", np.bool_),
        # What a recycle takes from those left: 1, or 0 where there is no limit.
        ("recycle_cost", np.int64),
        ("cards", np.int64),
        ("waste", np.int64),
        ("recycles", np.int64),
        ("layout", np.int64),
        # The cards that must go for a win, with all that lie on them.
        ("goal", np.int64),
        # Cards of the layout that a best line may leave, or keep to the end.
        ("may_wait", np.int64),
        # Whether the line must be a shortest one.
        ("shortest", np.bool_),
        # Set by `prizes.offer`: the cards that are worth a point each, the rows from the bottom
        # with their points, and the cards that a line should clear first.
        ("prized", np.int64),
        ("rows", np.int64, ROWS),
        ("row_points", np.int64, ROWS),
        ("wanted", np.int64),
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
        # Filled in by `rank_pairs.tabulate`.
        ("removals", np.int8, (RANK_PAIRS, 256)),
        # Filled in by `easier.prepare`. For a rank pair's cards, the same layout cards with the
        # lowest suits in the talon.
        ("alike", np.uint8, (RANK_PAIRS, 256)),
    ],
    align=True,
)


def problem_of(position: Position) -> Problem:
    rules = position.rules
    pyramid = position.pyramid
    slots = [1 << BIT_OF[card] if card else 0 for card in pyramid]
    talon = [BIT_OF[card] for card in position.waste + position.stock]
    covers = [0] * len(PACK)
    blockers = [0] * len(PACK)
    beneath = [0] * len(slots)
    for slot in reversed(range(len(slots))):
        if (card := pyramid[slot]) and (on_it := rules.layout.slots[slot].covers):
            left, right = on_it[0], on_it[-1]
            covers[BIT_OF[card]] = direct = slots[left] | slots[right]
            blockers[BIT_OF[card]] = beneath[slot] = direct | beneath[left] | beneath[right]
    recycles = rules.passes - position.pass_number
    limited = 0 <= recycles < MOST_REMOVALS

    problem: Problem = _blank_problem(rules.draw).copy()[0]
    problem["open_stock"] = rules.open_stock
    problem["cover_pairs"] = rules.cover_pairs
    problem["recycle_cost"] = 1 if limited else 0
    problem["cards"] = sum(slots) + sum(1 << card for card in talon)
    problem["waste"] = len(position.waste)
    problem["recycles"] = recycles if limited else 0
    problem["layout"] = sum(slots)
    problem["goal"] = (
        CARDS if rules.clear_all else sum(1 << BIT_OF[card] for card in position.needed())
    )
    problem["covers"] = covers
    problem["blockers"] = blockers
    problem["talon"][: len(talon)] = talon
    problem["talon_size"] = len(talon)
    return problem


@cache
def _blank_problem(draw: int) -> NDArray[np.void]:
    problem = np.zeros(1, _PROBLEM)
    sizes = range(TALON + 1)
    problem["draw"] = draw
    problem["draws"] = [ceil(size / draw) for size in sizes]
    problem["stops"] = [sum(1 << stop for stop in sizes[size::draw]) for size in sizes]
    return problem


@helper
def free_cards(problem: Problem, cards: int) -> int:
    """The layout's cards that nothing covers."""
    free = 0
    unseen = cards & problem.layout
    while unseen:
        card = first(unseen)
        free |= 0 if problem.covers[card] & cards else 1 << card
        unseen = rest(unseen)
    return free


@helper
def list_talon(problem: Problem, cards: int, talon: Integers) -> int:
    """Write the talon cards that are left into `talon`, in order, and return how many."""
    size = 0
    for place in range(problem.talon_size):
        talon[size] = card = problem.talon[place]
        size += cards >> card & 1
    return size
