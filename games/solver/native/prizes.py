"""What a position is worth to a goal other than winning, and the most that it could come to.

Some cards are *prized*, at a point each. For a score they are the kings and the lower card of each
pair, since every removal takes just one of those. Rows then have points too.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from games.engine import Position
from games.engine.cards import KING, PACK
from games.engine.layouts import Area
from games.engine.scoring import REMOVAL_POINTS, ROW_POINTS
from games.solver.native import easier
from games.solver.native.bits import BIT_OF, CARDS, RANK_PAIRS, count, members, scatter
from games.solver.native.compiling import helper
from games.solver.native.problem import MOST_REMOVALS, ROWS, Problem
from games.solver.native.removals import MOST_AT_ONCE

Memo: TypeAlias = Any
"""A record of the type `MEMO`."""

MOST_POINTS = MOST_REMOVALS + sum(ROW_POINTS) // REMOVAL_POINTS
_SLOTS = 2**18

MEMO = np.dtype(
    [
        # The ceilings so far. A newer one may displace an older.
        ("keys", np.int64, _SLOTS),
        ("ceilings", np.int16, _SLOTS),
        # For each depth of the search: the key, the keys it leads to, how many are untried, and
        # the most points seen.
        ("path", np.int64, easier.DEPTH),
        ("options", np.int64, (easier.DEPTH, MOST_AT_ONCE)),
        ("untried", np.int64, easier.DEPTH),
        ("most", np.int64, easier.DEPTH),
    ]
)


def offer(problem: Problem, position: Position, value: int | None) -> None:
    """Prize the cards of one value or, with None, the score."""
    if value:
        bits = [BIT_OF[card] for card in PACK if card.value == value]
        problem["prized"] = sum(1 << bit for bit in bits)
        problem["wanted"] = problem["prized"] | np.bitwise_or.reduce(problem["blockers"][bits])
    else:
        lower = (card for card in PACK if card.value == KING or card.value < KING - card.value)
        problem["prized"] = sum(1 << BIT_OF[card] for card in lower)
        problem["wanted"] = CARDS
        _offer_rows(problem, position)
    if not position.rules.clear_all:
        # Any card of the goal that lies on no other may be the one that ends play.
        goal = [BIT_OF[card] for card in position.needed()]
        under = np.bitwise_or.reduce(problem["blockers"][goal])
        problem["may_wait"] = problem["goal"] & problem["layout"] & ~under


def _offer_rows(problem: Problem, position: Position) -> None:
    layout = position.rules.layout
    for cleared, points in enumerate(ROW_POINTS[: len(layout.rows)]):
        row = (Area.ROWS, len(layout.rows) - 1 - cleared)
        laid = zip(position.pyramid, layout.slots, strict=True)
        cards = [card for card, slot in laid if card and (slot.area, slot.row) == row]
        problem["rows"][cleared] = sum(1 << BIT_OF[card] for card in cards)
        problem["row_points"][cleared] = points // REMOVAL_POINTS


@helper
def points(problem: Problem, cards: int) -> int:
    total = count(problem.prized & ~cards)
    for row in range(ROWS):
        total += 0 if cards & problem.rows[row] else problem.row_points[row]
    return total


@helper
def _points_with_talon(problem: Problem, key: int) -> int:
    """A key has lost its talon's kings already. An open stock lets its pairs go too."""
    total = points(problem, key)
    for rank_pair in range(RANK_PAIRS if problem.open_stock else 0):
        if members(problem.prized, rank_pair):
            talon = members(key & ~problem.layout, rank_pair)
            total += min(count(talon & 0x0F), count(talon & 0xF0))
    return total


@helper
def ceiling(problem: Problem, memo: Memo, state: int) -> int:
    """The most points that the easier game gives from here. The real game never gives more."""
    key = easier.key_of(problem, state)
    perfect = points(problem, 0)
    depth = -1
    while True:
        slot = scatter(key) % _SLOTS
        if not (key & problem.layout and key & problem.goal):
            most = _points_with_talon(problem, key)
        elif memo.keys[slot] == key:
            most = memo.ceilings[slot]
        else:
            depth += 1
            memo.path[depth] = key
            memo.untried[depth] = easier.list_options(problem, key, memo.options[depth])
            memo.most[depth] = most = _points_with_talon(problem, key)
        while depth >= 0:
            memo.most[depth] = most = max(most, memo.most[depth])
            if memo.untried[depth] and most < perfect:
                break
            slot = scatter(memo.path[depth]) % _SLOTS
            memo.keys[slot] = memo.path[depth]
            memo.ceilings[slot] = most
            depth -= 1
        if depth < 0:
            return most
        memo.untried[depth] -= 1
        key = memo.options[depth, memo.untried[depth]]
