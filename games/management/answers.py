"""What the `solve` command finds out about one position. Another process can work it out."""

from dataclasses import replace
from typing import NamedTuple

from games.deals.setups import Setup
from games.engine import Move, Rules
from games.solver import Best, Budget, Solution, best, solve


class Answer(NamedTuple):
    setup: Setup
    solution: Solution
    most: Best | None
    """Only where there is a goal."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.most.moves if self.most else self.solution.moves


def answer(setup: Setup, *, rules: Rules, goal: str | None, par: bool, budget: Budget) -> Answer:
    """The verdict, and then the goal with what is left of the budget."""
    position = setup.position(rules)
    solution = solve(position, par=par, budget=budget)
    if not goal:
        return Answer(setup, solution, None)
    rest = replace(budget, positions=max(budget.positions - solution.effort, 1))
    return Answer(setup, solution, best(position, goal, budget=rest))
