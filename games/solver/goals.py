"""Goals other than winning: the highest score, or the most cards of one rank."""

from __future__ import annotations

from dataclasses import dataclass

from games.engine import Move, Position
from games.engine.cards import RANKS, SUITS
from games.engine.errors import quoted
from games.solver.solving import DEFAULT_BUDGET, MEGABYTE, Budget, replayed

SCORE = "score"
GOALS = (SCORE, *RANKS)


@dataclass(frozen=True, slots=True)
class Best:
    amount: int
    """The score, or the cards of the rank that are gone, after `moves`. Earlier play counts."""
    moves: tuple[Move, ...]
    proven: bool
    """Whether no line does better. If not, the budget ran out first."""
    effort: int


def best(position: Position, goal: str, *, budget: Budget = DEFAULT_BUDGET) -> Best:
    """The most that can be had of a goal: `"score"`, or a rank of `A23456789TJQK`."""
    from games.solver.native import search_for_most

    goal = read_goal(goal)
    memory = budget.megabytes * MEGABYTE
    found = search_for_most(position, value_of(goal), positions=budget.positions, memory=memory)
    moves, end = replayed(position, found.steps or ())
    return Best(amount_of(end, goal), moves, found.finished, found.effort)


def read_goal(text: str) -> str:
    """A goal as people type it: `Score`, `a` or `10`. Raises `ValueError` for any other."""
    goal = SCORE if text.lower() == SCORE else text.upper().replace("10", "T")
    if goal not in GOALS:
        raise ValueError(f"A goal is “{SCORE}” or a rank of {RANKS}, not {quoted(text)}")
    return goal


def value_of(goal: str) -> int | None:
    """Of the goal's cards, unless it is the score."""
    return None if goal == SCORE else RANKS.index(goal) + 1


def amount_of(position: Position, goal: str) -> int:
    """How much of a goal a position has already."""
    if goal == SCORE:
        return position.score
    value = value_of(goal)
    left = position.pyramid + position.stock + position.waste
    return len(SUITS) - sum(card.value == value for card in left if card)
