"""The search itself: best first, over steps, until a win or the end."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.engine import Move, Position
from games.solver.native import easier
from games.solver.native.bits import CARD_AT, CARDS, count, state_of
from games.solver.native.compiling import entry_point, helper
from games.solver.native.families import NEVER, fewest_removals, tabulate
from games.solver.native.frontier import (
    EXPANDED,
    NODE,
    WAITING,
    Links,
    Nodes,
    admit,
    file_node,
    next_pass_is_covered,
    refile,
)
from games.solver.native.steps import STEPS, list_steps
from games.solver.native.table import Table, lay_out

Work: TypeAlias = Any
"""A record of the type `_WORK`."""

_GREED = 4
_PRIORITIES = 2048
"""More than 28 steps of 50 moves each, plus the greatest estimate of what remains."""
_WORK = np.dtype(
    [
        ("shortest", np.bool_),
        ("size", np.int64),
        ("queue", np.int32, _PRIORITIES),
        # No node waits at a priority before this one.
        ("front", np.int64),
    ],
    align=True,
)
_EXHAUSTED, _FULL = 0, -1
_FIRST_SIZE = 2**12


class Outcome(NamedTuple):
    steps: list[tuple[int, Move]] | None
    """A win: each removal, with the number of draws and recycles that come before it."""
    finished: bool
    effort: int


def search(position: Position, *, shortest: bool, positions: int, memory: int) -> Outcome:
    """Look for a win, keeping at most so many positions in so many bytes."""
    table, work = lay_out(position), np.zeros(1, _WORK)[0]
    work["shortest"] = shortest
    memo, steps = np.zeros(1, easier.MEMO)[0], np.empty(1, STEPS)[0]
    # A node, and up to two buckets for it.
    most = min(positions + 1, (memory - easier.MEMO.itemsize) // (NODE.itemsize + 8), 2**31 - 1)
    # Pages cost nothing until they are written to, so a small search stays small.
    nodes, buckets = np.empty(most, NODE), np.empty(2 * most, np.int32)
    found, room = _FULL, 0
    while found == _FULL and room < most:
        room = min(max(4 * room, _FIRST_SIZE), most)
        power_of_two = 1 << (room - 1).bit_length()
        found = _resume(table, memo, steps, work, nodes[:room], buckets[:power_of_two])
    effort = max(int(work["size"]) - 1, 0)
    return Outcome(_line_to(nodes, found) if found > 0 else None, found != _FULL, effort)


def _line_to(nodes: Nodes, index: int) -> list[tuple[int, Move]]:
    line = []
    state, parent, _, _, moves, _ = nodes.item(index)
    while parent:
        earlier, parent, _, _, earlier_moves, _ = nodes.item(parent)
        taken = (earlier ^ state) & CARDS
        ends = {taken.bit_length() - 1, (taken & -taken).bit_length() - 1}
        line.append((moves - earlier_moves - 1, Move.removing(*(CARD_AT[bit] for bit in ends))))
        state, moves = earlier, earlier_moves
    return line[::-1]


@helper
def _add(
    table: Table, work: Work, nodes: Nodes, buckets: Links, state: int, parent: int, moves: int
) -> None:
    removals = fewest_removals(table, state & CARDS)
    if removals >= NEVER or not admit(table, nodes, buckets, state, moves, work.shortest):
        return
    # Par needs a bound that never overestimates. Any win is found sooner by being greedy.
    priority = moves + (removals if work.shortest else _GREED * count(state & table.goal))
    node = nodes[work.size]
    node.state, node.parent, node.moves, node.status = state, parent, moves, WAITING
    file_node(nodes, buckets, work.size)
    node.next_in_queue, work.queue[priority] = work.queue[priority], work.size
    work.front = min(work.front, priority)
    work.size += 1


@entry_point
def _resume(
    table: Table, memo: easier.Memo, steps: Any, work: Work, nodes: Nodes, buckets: Links
) -> int:
    """Search on. Returns the node that wins, `_EXHAUSTED`, or `_FULL` to ask for more nodes."""
    refile(nodes, buckets, work.size)
    if not work.size:
        tabulate(table)
        easier.prepare(table, memo)
        work.size = 1
        _add(table, work, nodes, buckets, state_of(table.cards, table.waste, table.recycles), 0, 0)
    while work.front < _PRIORITIES:
        index: int = work.queue[work.front]
        if not index:
            work.front += 1
            continue
        node = nodes[index]
        if not node.state & table.goal:
            return index
        size = 0
        if node.status == WAITING and easier.can_win(table, memo, node.state & CARDS):
            may_recycle = not next_pass_is_covered(table, nodes, buckets, index, work.shortest)
            size = list_steps(table, node.state, work.shortest, may_recycle, steps)
            if work.size + size > len(nodes):
                return _FULL
            node.status = EXPANDED
        work.queue[work.front] = node.next_in_queue
        for step in range(size - 1, -1, -1):
            moves = node.moves + steps.lengths[step]
            _add(table, work, nodes, buckets, steps.states[step], index, moves)
    return _EXHAUSTED
