"""What a search finds out about a deal. Free of Django, so that any process can make one."""

from typing import NamedTuple

from games.engine import Deal, Position, Rules, format_log
from games.solver import DEFAULT_BUDGET, Budget, Verdict, rate, solve


class Finding(NamedTuple):
    """The fields are named as in `games.models.Deal`."""

    rules: str
    code: str
    number: int | None
    verdict: str
    effort: int
    par: int | None = None
    level: str = ""
    careless: float | None = None
    solution: str = ""


def examine(
    rules: Rules, deal: Deal, *, par: bool = True, budget: Budget = DEFAULT_BUDGET
) -> Finding:
    """Search a deal. This loads numba, so a web process must never call it."""
    found = solve(Position.opening(rules, deal), par=par and rules.has_par, budget=budget)
    finding = Finding(rules.name, str(deal), deal.number, found.verdict.value, found.effort)
    if found.verdict is not Verdict.WINNABLE:
        return finding
    difficulty = rate(rules, deal)
    return finding._replace(
        par=found.par,
        level=difficulty.level.value,
        careless=difficulty.careless,
        solution=format_log(found.moves),
    )
