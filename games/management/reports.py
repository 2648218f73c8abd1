"""What the `solve` command prints."""

import json
import textwrap
from collections import Counter

from games.engine import Deal, Position, Rules, format_log
from games.rounding import percentage
from games.solver import Solution, Verdict, obstacle, rate, wilson


def as_json(rules: Rules, deal: Deal, solution: Solution) -> str:
    return json.dumps(
        {
            "deal": deal.number or str(deal),
            "rules": rules.name,
            "verdict": solution.verdict,
            "moves": [str(move) for move in solution.moves],
            "par": solution.par,
        }
    )


def headline(rules: Rules, deal: Deal, index: int, solution: Solution, par_wanted: bool) -> str:
    """One line. A deck without a number is named by its `index` in the file."""
    name = f"Deal {deal.number}" if deal.number else f"Deck {index}"
    return f"{name}, {rules.name}: {_verdict(solution, par_wanted)}"


def _verdict(solution: Solution, par_wanted: bool) -> str:
    if solution.verdict is Verdict.UNKNOWN:
        return f"unknown, as the budget ran out after {solution.effort:,} positions"
    if solution.verdict is Verdict.UNWINNABLE:
        return "unwinnable"
    if solution.par is not None:
        return f"winnable, par {solution.par}"
    unproven = ", but the budget ran out before par was found" if par_wanted else ""
    return f"winnable in {len(solution.moves)} moves{unproven}"


def details(rules: Rules, deal: Deal, solution: Solution) -> list[str]:
    """Indented lines: the level and the moves of a win, or else any short reason for a loss."""
    lines = []
    if solution.verdict is Verdict.WINNABLE:
        difficulty = rate(rules, deal)
        careless = percentage(difficulty.careless)
        lines.append(f"Level: {difficulty.level}. Careless play wins {careless}.")
        lines += textwrap.wrap(format_log(solution.moves), width=76)
    elif reason := obstacle(Position.opening(rules, deal)):
        lines.append(f"{reason}.")
    return [f"  {line}" for line in lines]


def summary(verdicts: Counter[Verdict]) -> str:
    wins = verdicts[Verdict.WINNABLE]
    total = verdicts.total()
    low, high = map(percentage, wilson(wins, total))
    counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
    return (
        f"{total:,} deals: {counts}.\n"
        f"Winnable share: {percentage(wins / total)} (95% interval {low} to {high})."
    )
