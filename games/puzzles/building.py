"""Finding the puzzles that ship. The result depends on nothing but the sizes asked for."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from games.engine import Deal, History, Position, Rules
from games.puzzles.codes import code_of
from games.solver import solve
from games.solver.difficulty import careless_share
from games.solver.parallel import in_order
from games.solver.traps import traps

SIZES = {"king-tut": (10, 40, 200, 350, 400), "pyramid": (10, 30, 80, 100, 80)}
"""How many of each grade. The easy grades are short, so that a player soon climbs out of them."""
LEAST_HARDNESS = {"king-tut": (1.5, 2.1, 2.9, 3.7), "pyramid": (1.5, 1.7, 1.9, 2.4)}
"""Where the second grade begins, the third, and so on."""
MOVES_A_TRAP = 25
"""Hardness is a position's traps, and a little for the length of its shortest win."""

CARDS_LEFT = range(6, 15)
MOVES_LEFT = range(6, 26)
"""In the shortest win. With the thinking, that is about a minute."""
MOST_CARELESS = 0.2
"""Over five standard errors of `PLAYOUTS` below the one game in four that is promised."""
PLAYOUTS = 2000
_FIRST_DEAL = 2_000_001
"""Beyond the pool and the dailies, so that a puzzle gives away no game."""


class Puzzle(NamedTuple):
    grade: int
    code: str


def build(rules: Rules, sizes: Sequence[int], jobs: int = 1) -> Iterator[Puzzle]:
    """The first puzzles of each grade, by the number of their deal."""
    room = dict(enumerate(sizes, start=1))
    for puzzle in in_order(partial(puzzle_in, rules), count(_FIRST_DEAL), jobs=jobs, batch=20):
        if puzzle and room[puzzle.grade]:
            room[puzzle.grade] -= 1
            yield puzzle
        if not any(room.values()):
            return


def puzzle_in(rules: Rules, number: int) -> Puzzle | None:
    """The fit position with the most traps on the way to a win, and the latest of those."""
    opening = History.replay(rules, Deal.numbered(number))
    game = opening.after(*solve(opening.position).moves)
    candidates = [
        (traps(game.positions[played]), played, par)
        for played, move in enumerate(game.moves, start=1)
        if move.cards and (par := _par_if_fit(game.positions[played]))
    ]
    if not candidates:
        return None
    most_traps, played, par = max(candidates)
    grade = 1 + bisect_right(LEAST_HARDNESS[rules.name], most_traps + par / MOVES_A_TRAP)
    return Puzzle(grade, code_of(opening.after(*game.moves[:played])))


def _par_if_fit(position: Position) -> int | None:
    if len(position.goal_left) not in CARDS_LEFT:
        return None
    if careless_share(position, PLAYOUTS, "puzzle") > MOST_CARELESS:
        return None
    par = solve(position, par=True).par
    return par if par in MOVES_LEFT else None
