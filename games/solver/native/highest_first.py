"""The search for the most points: highest ceiling first, until none is above the best line."""

from __future__ import annotations

import numpy as np

from games.engine import Position
from games.solver.native import easier, frontier, prizes
from games.solver.native.bits import count, state_of
from games.solver.native.compiling import entry_point, helper
from games.solver.native.frontier import EXPANDED, WAITING, Links, Nodes
from games.solver.native.prizes import MOST_POINTS
from games.solver.native.problem import Problem, problem_of
from games.solver.native.running import GREED, SearchResult, Work, enqueue, run, work_type
from games.solver.native.steps import Steps, list_steps

_FOR_EACH_CEILING = 256
"""Priorities. Among equal ceilings, the order only serves to keep the line short."""
_WORK = work_type((MOST_POINTS + 1) * _FOR_EACH_CEILING)


def search_for_most(
    position: Position, value: int | None, *, positions: int, memory: int
) -> SearchResult:
    """The line that removes the most cards of one value or, with None, scores the most."""
    problem = problem_of(position)
    prizes.offer(problem, position, value)
    memo = np.zeros(1, prizes.MEMO)[0]
    return run(_resume, problem, memo, np.zeros(1, _WORK)[0], positions, memory)


@helper
def _first_priority(ceiling: int) -> int:
    return (MOST_POINTS - ceiling) * _FOR_EACH_CEILING


@helper
def _priority(problem: Problem, state: int, moves: int, ceiling: int) -> int:
    estimate = moves + GREED * count(state & problem.wanted)
    return _first_priority(ceiling) + min(estimate, _FOR_EACH_CEILING - 1)


@entry_point
def _resume(
    problem: Problem, memo: prizes.Memo, steps: Steps, work: Work, nodes: Nodes, buckets: Links
) -> bool:
    if not work.size:
        easier.prepare(problem)
        work.size = 1
        state = state_of(problem.cards, problem.waste, problem.recycles)
        work.found = enqueue(work, nodes, state, 0, 0, 0)
    frontier.refile(nodes, buckets, work.size)
    best = prizes.points(problem, nodes[work.found].state)
    while work.front < _first_priority(best):
        index: int = work.queue[work.front]
        if not index:
            work.front += 1
            continue
        node = nodes[index]
        size = 0
        if node.status == WAITING and node.state & problem.goal:
            covered = frontier.next_pass_is_covered(problem, nodes, buckets, index)
            size = list_steps(problem, node.state, not covered, steps)
            if work.size + size > len(nodes):
                return False
            node.status = EXPANDED
        work.queue[work.front] = node.next_in_queue
        # The newest node is taken first, so the nearest step goes in last.
        for step in range(size - 1, -1, -1):
            state = steps.states[step]
            moves = node.moves + steps.lengths[step]
            ceiling = prizes.ceiling(problem, memo, state)
            if ceiling > best and frontier.admit(problem, nodes, buckets, state, moves):
                priority = _priority(problem, state, moves, ceiling)
                child = enqueue(work, nodes, state, index, moves, priority)
                frontier.file_node(nodes, buckets, child)
                if prizes.points(problem, state) > best:
                    best = prizes.points(problem, state)
                    work.found = child
    return True
