"""The careless player: take a random available removal, and deal on only when there is none."""

from __future__ import annotations

import numpy as np

from games.engine import Position
from games.solver.native.bits import count
from games.solver.native.compiling import entry_point, helper
from games.solver.native.problem import TALON, Integers, Problem, free_cards, list_talon, problem_of
from games.solver.native.removals import MOST_AT_ONCE, list_layout_removals, pair_up


def careless_wins(position: Position, playouts: int, seed: int) -> int:
    """How many of so many games are won. A seed gives the same games on every machine."""
    found = np.empty(MOST_AT_ONCE, np.int64)
    talon = np.empty(TALON + 1, np.int64)
    return _count_wins(problem_of(position), playouts, seed, found, talon)


@helper
def _next_random(state: int) -> int:
    """Knuth's 64-bit linear congruential generator. Only its high bits are fit to use."""
    return state * 6364136223846793005 + 1442695040888963407


@helper
def _play(problem: Problem, random: int, found: Integers, talon: Integers) -> tuple[bool, int]:
    """Play one game. Returns whether it was won, and the generator's new state."""
    cards = problem.cards
    waste = problem.waste
    recycles = problem.recycles
    while cards & problem.goal:
        free = free_cards(problem, cards)
        talon_size = list_talon(problem, cards, talon)
        size = list_layout_removals(problem, cards, free, found, 0)
        recycled = False
        while True:
            top = 1 << talon[waste - 1] if waste else 0
            if waste:
                size = pair_up(talon[waste - 1], free, found, size)
            if problem.open_stock and waste < talon_size:
                size = pair_up(talon[waste], free | top, found, size)
            if size:
                break
            if waste < talon_size:
                waste = min(waste + problem.draw, talon_size)
            elif recycled or recycles < problem.recycle_cost:
                return False, random
            else:
                waste = 0
                recycles -= problem.recycle_cost
                recycled = True
        random = _next_random(random)
        taken = found[(random >> 33 & 0x7FFFFFFF) * size >> 31]
        cards ^= taken
        waste -= count(taken & top)
    return True, random


@entry_point
def _count_wins(
    problem: Problem, playouts: int, seed: int, found: Integers, talon: Integers
) -> int:
    wins = 0
    for _ in range(playouts):
        won, seed = _play(problem, seed, found, talon)
        if won:
            wins += 1
    return wins
