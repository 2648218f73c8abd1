"""The search itself: best first, over steps, until a win or the end."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.engine import Move, Position
from games.solver.native import easier, frontier, rank_pairs
from games.solver.native.bits import CARD_AT, CARDS, count, state_of
from games.solver.native.compiling import entry_point, helper
from games.solver.native.frontier import EXPANDED, NODE, WAITING, Links, Nodes
from games.solver.native.problem import Problem, problem_of
from games.solver.native.steps import STEPS, Steps, list_steps

Work: TypeAlias = Any
"""A record of the type `_WORK`."""

_GREED = 4
"""How many moves a card cleared is worth, when any win will do."""
_PRIORITIES = 2048
"""More than 28 steps of 50 moves each, plus the greatest estimate of what remains."""
_WORK = np.dtype(
    [
        ("shortest", np.bool_),
        # The nodes in use.
        ("size", np.int64),
        # The newest node that waits at each priority. None waits before `front`.
        ("queue", np.int32, _PRIORITIES),
        ("front", np.int64),
    ],
    align=True,
)
_EXHAUSTED = 0
_FULL = -1
_FIRST_ROOM = 2**10
_MODEST_ROOM = 2**16
"""Nodes enough for most searches, which then need not map the whole budget."""


class SearchResult(NamedTuple):
    steps: list[tuple[int, Move]] | None
    """A win: each removal, with the number of draws and recycles that come before it."""
    finished: bool
    effort: int


def search(position: Position, *, shortest: bool, positions: int, memory: int) -> SearchResult:
    """Look for a win, keeping at most so many positions in so many bytes."""
    if positions < 1:
        return SearchResult(None, False, 0)
    problem = problem_of(position)
    work = np.zeros(1, _WORK)[0]
    work["shortest"] = shortest
    memo = np.zeros(1, easier.MEMO)[0]
    steps = np.empty(1, STEPS)[0]
    most = min(positions + 1, frontier.capacity(memory - easier.MEMO.itemsize))
    nodes = np.empty(min(most, _MODEST_ROOM), NODE)
    found = _FULL
    room = 0
    while found == _FULL and room < most:
        room = min(max(4 * room, _FIRST_ROOM), most)
        if room > len(nodes):
            nodes = frontier.enlarged(nodes, most)
        found = _resume(problem, memo, steps, work, nodes[:room], frontier.empty_buckets(room))
    line = _line_to(nodes, found) if found > 0 else None
    return SearchResult(line, found != _FULL, int(work["size"]) - 1)


def _line_to(nodes: Nodes, index: int) -> list[tuple[int, Move]]:
    line = []
    state, parent, moves, *_ = nodes.item(index)
    while parent:
        earlier, parent, earlier_moves, *_ = nodes.item(parent)
        taken = (earlier ^ state) & CARDS
        ends = {taken.bit_length() - 1, (taken & -taken).bit_length() - 1}
        line.append((moves - earlier_moves - 1, Move.removing(*(CARD_AT[bit] for bit in ends))))
        state, moves = earlier, earlier_moves
    return line[::-1]


@helper
def _enqueue(
    problem: Problem, work: Work, nodes: Nodes, state: int, parent: int, moves: int, removals: int
) -> int:
    """Make a node for a state that needs at least so many more removals, and return it."""
    # Par needs an estimate that is never too high, which makes this A*.
    priority = moves + (removals if work.shortest else _GREED * count(state & problem.goal))
    index: int = work.size
    node = nodes[index]
    node.state = state
    node.parent = parent
    node.moves = moves
    node.status = WAITING
    node.next_in_queue = work.queue[priority]
    work.queue[priority] = index
    work.front = min(work.front, priority)
    work.size += 1
    return index


@helper
def _start(problem: Problem, memo: easier.Memo, work: Work, nodes: Nodes) -> None:
    rank_pairs.tabulate(problem)
    easier.prepare(problem, memo)
    work.size = 1
    removals = rank_pairs.fewest_removals(problem, problem.cards)
    if removals < rank_pairs.NEVER:
        state = state_of(problem.cards, problem.waste, problem.recycles)
        _enqueue(problem, work, nodes, state, 0, 0, removals)


@entry_point
def _resume(
    problem: Problem, memo: easier.Memo, steps: Steps, work: Work, nodes: Nodes, buckets: Links
) -> int:
    """Search on. Returns the node that wins, `_EXHAUSTED`, or `_FULL` to ask for more room."""
    if not work.size:
        _start(problem, memo, work, nodes)
    frontier.refile(nodes, buckets, work.size)
    while work.front < _PRIORITIES:
        index: int = work.queue[work.front]
        if not index:
            work.front += 1
            continue
        node = nodes[index]
        if not node.state & problem.goal:
            return index
        size = 0
        if node.status == WAITING and easier.can_win(problem, memo, node.state):
            covered = frontier.next_pass_is_covered(problem, nodes, buckets, index, work.shortest)
            size = list_steps(problem, node.state, work.shortest, not covered, steps)
            if work.size + size > len(nodes):
                return _FULL
            node.status = EXPANDED
        work.queue[work.front] = node.next_in_queue
        cards = node.state & CARDS
        removals = rank_pairs.fewest_removals(problem, cards)
        # The newest node is taken first, so the nearest step goes in last.
        for step in range(size - 1, -1, -1):
            state = steps.states[step]
            moves = node.moves + steps.lengths[step]
            left = removals - rank_pairs.removals_saved(problem, cards, steps.taken[step])
            if left < rank_pairs.NEVER and frontier.admit(
                problem, nodes, buckets, state, moves, work.shortest
            ):
                child = _enqueue(problem, work, nodes, state, index, moves, left)
                frontier.file_node(nodes, buckets, child)
    return _EXHAUSTED
