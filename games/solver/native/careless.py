"""The careless player: take a random available removal, and deal on only when there is none."""

from __future__ import annotations

import numpy as np

from games.engine import Position
from games.solver.native.bits import count
from games.solver.native.compiling import entry_point, helper
from games.solver.native.removals import MOST_AT_ONCE, list_triangle_removals, pair_up
from games.solver.native.table import TALON, Integers, Table, free_cards, lay_out, list_talon


def careless_wins(position: Position, playouts: int, seed: int) -> int:
    """How many of so many games are won. A seed gives the same games on every machine."""
    found, talon = np.empty(MOST_AT_ONCE, np.int64), np.empty(TALON + 1, np.int64)
    return _count_wins(lay_out(position), playouts, seed, found, talon)


@helper
def _next_random(state: int) -> int:
    """Knuth's 64-bit linear congruential generator. Only its high bits are fit to use."""
    return state * 6364136223846793005 + 1442695040888963407


@helper
def _play(table: Table, random: int, found: Integers, talon: Integers) -> tuple[bool, int]:
    """Play one game. Returns whether it was won, and the generator's new state."""
    cards, waste, recycles = table.cards, table.waste, table.recycles
    while cards & table.goal:
        free = free_cards(table, cards)
        talon_size = list_talon(table, cards, talon)
        size = list_triangle_removals(table, cards, free, found, 0)
        recycled = False
        while True:
            top = 1 << talon[waste - 1] if waste else 0
            if waste:
                size = pair_up(talon[waste - 1], free, found, size)
            if table.open_stock and waste < talon_size:
                size = pair_up(talon[waste], free | top, found, size)
            if size:
                break
            if waste < talon_size:
                waste = min(waste + table.draw, talon_size)
            elif recycled or recycles < table.recycle_cost:
                return False, random
            else:
                waste, recycles, recycled = 0, recycles - table.recycle_cost, True
        random = _next_random(random)
        taken = found[(random >> 33 & 0x7FFFFFFF) * size >> 31]
        cards ^= taken
        waste -= count(taken & top)
    return True, random


@entry_point
def _count_wins(table: Table, playouts: int, seed: int, found: Integers, talon: Integers) -> int:
    wins = 0
    for _ in range(playouts):
        won, seed = _play(table, seed, found, talon)
        wins += won
    return wins
