"""Whether a position can be won, and how.

The search is in `native/`, where each module explains its own part. It is best first: for a verdict
it prefers positions with few cards left, and for par it is A*. It never branches on a single draw,
but on a *step*, "draw on to some point, then remove". So every branch takes cards away, and there
are no cycles. It leaves out only what cannot matter:

- `steps` looks through this pass and one more, since later passes repeat that one. It takes at
  once a king, or a last pair, that can only leave in one way.
- `rank_pairs` drops a position in which, say, the 5s and 8s cannot all be paired even with every
  other card out of the way. Other cards can only hinder.
- `easier` drops one that is lost even with the whole stock at hand.
- `frontier` drops one that a known position with the same cards can reach by drawing.

For a score or a rank, nothing is dropped for being lost, and a card that could end play is never
taken at once. The line that is found for those is short, but not always the shortest.

Property tests compare every answer with that of a search which leaves nothing out. Separate
solvers made the verdicts and pars in `tests/data/par.tsv` and `layouts.tsv`.

The twin of `static/js/solver/analyst.js`, in that both must give the same verdict and par.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from games.engine import DRAW, RECYCLE, Move, Position

MEGABYTE = 2**20


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
    """The budget ran out first."""


@dataclass(frozen=True, slots=True)
class Budget:
    """The most that one call of `solve` may spend. It stops at whichever limit comes first."""

    positions: int = 16_000_000
    megabytes: int = 512

    def __post_init__(self) -> None:
        if self.positions < 1 or self.megabytes < 1:
            raise ValueError("A budget needs at least one position and one megabyte")

    def times(self, factor: int) -> Budget:
        """A budget that is larger in both respects."""
        return Budget(self.positions * factor, self.megabytes * factor)


DEFAULT_BUDGET = Budget()


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """A winning line, which is a shortest one if `par` is set. Empty without a win."""
    par: int | None = None
    """The fewest moves that win, if that was asked for and proven."""
    effort: int = 0
    """How many positions were searched."""


def solve(position: Position, *, par: bool = False, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """Search a position to the end, or until the budget is spent.

    If the budget finds a win but cannot prove par, the win is reported with `par` None.
    """
    from games.solver.native import search

    memory = budget.megabytes * MEGABYTE
    found = search(position, shortest=False, positions=budget.positions, memory=memory)
    effort = found.effort
    if found.steps is None:
        return Solution(Verdict.UNWINNABLE if found.finished else Verdict.UNKNOWN, effort=effort)
    if par:
        best = search(position, shortest=True, positions=budget.positions - effort, memory=memory)
        effort += best.effort
        if best.steps is not None:
            moves = _winning_line(position, best.steps)
            return Solution(Verdict.WINNABLE, moves, len(moves), effort)
    return Solution(Verdict.WINNABLE, _winning_line(position, found.steps), effort=effort)


def _winning_line(position: Position, steps: Iterable[tuple[int, Move]]) -> tuple[Move, ...]:
    moves, end = replayed(position, steps)
    if not end.won:
        raise AssertionError("The search returned a line that does not win")
    return moves


def replayed(
    position: Position, steps: Iterable[tuple[int, Move]]
) -> tuple[tuple[Move, ...], Position]:
    """A line, move by move, and its end. The engine plays each, so a false line is never told."""
    moves = []
    for turns, removal in steps:
        for _ in range(turns):
            moves.append(DRAW if position.stock else RECYCLE)
            position = position.after(moves[-1])
        moves.append(removal)
        position = position.after(removal)
    return tuple(moves), position
