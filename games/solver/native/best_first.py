"""The search for a win: best first, over steps, until a win or the end."""

from __future__ import annotations

import numpy as np

from games.engine import Position
from games.solver.native import easier, frontier, rank_pairs
from games.solver.native.bits import CARDS, count, state_of
from games.solver.native.compiling import entry_point, helper
from games.solver.native.frontier import EXPANDED, WAITING, Links, Nodes
from games.solver.native.problem import Problem, problem_of
from games.solver.native.running import GREED, SearchResult, Work, enqueue, run, work_type
from games.solver.native.steps import Steps, list_steps

_PRIORITIES = 2048
"""More than 28 steps of 50 moves each, plus the greatest estimate of what remains."""
_WORK = work_type(_PRIORITIES)


def search(position: Position, *, shortest: bool, positions: int, memory: int) -> SearchResult:
    problem = problem_of(position)
    problem["shortest"] = shortest
    if shortest:
        problem["may_wait"] = problem["layout"] & ~problem["goal"]
    memo = np.zeros(1, easier.MEMO)[0]
    return run(_resume, problem, memo, np.zeros(1, _WORK)[0], positions, memory)


@helper
def _priority(problem: Problem, state: int, moves: int, removals: int) -> int:
    """For a state that needs at least so many more removals."""
    # Par needs an estimate that is never too high, which makes this A*.
    return moves + (removals if problem.shortest else GREED * count(state & problem.goal))


@helper
def _start(problem: Problem, work: Work, nodes: Nodes) -> None:
    rank_pairs.tabulate(problem)
    easier.prepare(problem)
    work.size = 1
    removals = rank_pairs.fewest_removals(problem, problem.cards)
    if removals < rank_pairs.NEVER:
        state = state_of(problem.cards, problem.waste, problem.recycles)
        enqueue(work, nodes, state, 0, 0, _priority(problem, state, 0, removals))


@entry_point
def _resume(
    problem: Problem, memo: easier.Memo, steps: Steps, work: Work, nodes: Nodes, buckets: Links
) -> bool:
    if not work.size:
        _start(problem, work, nodes)
    frontier.refile(nodes, buckets, work.size)
    while work.front < _PRIORITIES:
        index: int = work.queue[work.front]
        if not index:
            work.front += 1
            continue
        node = nodes[index]
        if not node.state & problem.goal:
            work.found = index
            break
        size = 0
        if node.status == WAITING and easier.can_win(problem, memo, node.state):
            covered = frontier.next_pass_is_covered(problem, nodes, buckets, index)
            size = list_steps(problem, node.state, not covered, steps)
            if work.size + size > len(nodes):
                return False
            node.status = EXPANDED
        work.queue[work.front] = node.next_in_queue
        cards = node.state & CARDS
        removals = rank_pairs.fewest_removals(problem, cards)
        # The newest node is taken first, so the nearest step goes in last.
        for step in range(size - 1, -1, -1):
            state = steps.states[step]
            moves = node.moves + steps.lengths[step]
            left = removals - rank_pairs.removals_saved(problem, cards, steps.taken[step])
            if left < rank_pairs.NEVER and frontier.admit(problem, nodes, buckets, state, moves):
                priority = _priority(problem, state, moves, left)
                child = enqueue(work, nodes, state, index, moves, priority)
                frontier.file_node(nodes, buckets, child)
    return True
