"""What the searches share: the queue, memory that grows as it is needed, and reading out a line."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.engine import Move
from games.solver.native import frontier
from games.solver.native.bits import CARD_AT, CARDS
from games.solver.native.compiling import helper
from games.solver.native.frontier import NODE, WAITING, Links, Nodes
from games.solver.native.problem import Problem
from games.solver.native.steps import STEPS, Steps

Work: TypeAlias = Any
"""A record of a type that `work_type` made."""
Resume: TypeAlias = Callable[[Problem, Any, Steps, Work, Nodes, Links], bool]
"""Searches on. It returns False to ask for more room."""

GREED = 4
"""How many moves a card cleared is worth, when the line need not be the shortest."""
_FIRST_ROOM = 2**10
_MODEST_ROOM = 2**16
"""Nodes enough for most searches, which then need not map the whole budget."""


class SearchResult(NamedTuple):
    steps: list[tuple[int, Move]] | None
    """The line found: each removal, with the number of draws and recycles that come before it."""
    finished: bool
    effort: int


def work_type(priorities: int) -> np.dtype[np.void]:
    return np.dtype(
        [
            # The nodes in use.
            ("size", np.int64),
            # The node at the end of the best line so far, if there is one.
            ("found", np.int64),
            # The newest node that waits at each priority. None waits before `front`.
            ("queue", np.int32, priorities),
            ("front", np.int64),
        ],
        align=True,
    )


def run(
    resume: Resume, problem: Problem, memo: Any, work: Work, positions: int, memory: int
) -> SearchResult:
    """Search to the end, keeping at most so many positions in so many bytes."""
    most = min(positions + 1, frontier.capacity(memory - memo.nbytes - work.nbytes))
    if most < 2:
        return SearchResult(None, False, 0)
    steps = np.empty(1, STEPS)[0]
    nodes = np.empty(min(most, _MODEST_ROOM), NODE)
    finished = False
    room = 0
    while not finished and room < most:
        room = min(max(4 * room, _FIRST_ROOM), most)
        if room > len(nodes):
            nodes = frontier.enlarged(nodes, most)
        finished = resume(problem, memo, steps, work, nodes[:room], frontier.empty_buckets(room))
    line = _line_to(nodes, work["found"]) if work["found"] else None
    return SearchResult(line, finished, int(work["size"]) - 1)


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
def enqueue(work: Work, nodes: Nodes, state: int, parent: int, moves: int, priority: int) -> int:
    """Make a node for a state, and return it."""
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
