"""What the `solve` command prints."""

import json
import textwrap
from collections import Counter
from dataclasses import replace

from games.deals.instructions import located, read_back, steps
from games.deals.proportions import Share
from games.engine import Position, Rules, format_log
from games.engine.cards import RANK_NAMES
from games.management.answers import Answer
from games.solver import Best, Solution, Verdict, rate
from games.solver.goals import SCORE, value_of
from games.solver.obstacles import find_obstacle
from games.text.rounding import percentage


def as_json(rules: Rules, goal: str | None, answer: Answer) -> str:
    row = {
        "deal": answer.setup.number or str(answer.setup),
        "rules": rules.name,
        "verdict": answer.solution.verdict,
        "moves": [str(move) for move in answer.moves],
        "par": answer.solution.par,
    }
    if most := answer.most:
        row["score" if goal == SCORE else "removed"] = most.amount if most.proven else None
    return json.dumps(row)


def headline(rules: Rules, goal: str | None, index: int, answer: Answer, par_wanted: bool) -> str:
    """One line. A board without a number is named by its `index` in the file."""
    setup, solution, most = answer
    kind = "Deck" if setup.deal else "Position"
    name = f"Deal {setup.number}" if setup.number else f"{kind} {index}"
    if not rules.has_par:
        solution, par_wanted = replace(solution, par=None), False
    if not (goal and most):
        return f"{name}, {rules.name}: {_verdict(solution, par_wanted)}"
    par = "" if solution.par is None else f", par {solution.par}"
    return f"{name}, {rules.name}: {solution.verdict}{par}; {_achieved(goal, most)}"


def _achieved(goal: str, most: Best) -> str:
    value = value_of(goal)
    amount = (
        f"{most.amount} of 4 {RANK_NAMES[value - 1]}s gone" if value else f"{most.amount} points"
    )
    doubt = "" if most.proven else ", though the budget ran out before more was ruled out"
    return f"the best is {amount}, after {len(most.moves)} moves{doubt}"


def _verdict(solution: Solution, par_wanted: bool) -> str:
    if solution.verdict is Verdict.UNKNOWN:
        return f"unknown, as the budget ran out after {solution.effort:,} positions"
    if solution.verdict is Verdict.UNWINNABLE:
        return "unwinnable"
    if solution.par is not None:
        return f"winnable, par {solution.par}"
    unproven = ", but the budget ran out before par was found" if par_wanted else ""
    return f"winnable in {len(solution.moves)} moves{unproven}"


def details(rules: Rules, answer: Answer) -> list[str]:
    """Indented lines: the board as it was read, its level or why it is lost, and the moves."""
    setup = answer.setup
    position, by_rank = setup.position(rules), not setup.has_own_suits
    facts = [] if setup.number else read_back(setup, rules)
    lines = [" ".join(facts)] if facts else []
    if answer.solution.verdict is not Verdict.WINNABLE:
        lines += _why_lost(position, by_rank=by_rank)
    elif deal := setup.deal:
        difficulty = rate(rules, deal)
        careless = percentage(difficulty.careless)
        lines.append(f"Level: {difficulty.level}. Careless play wins {careless}.")
    if by_rank:
        lines += [step.words for step in steps(position, answer.moves, by_rank=True)]
    else:
        lines += textwrap.wrap(format_log(answer.moves), width=76)
    return [f"  {line}" for line in lines]


def _why_lost(position: Position, *, by_rank: bool) -> list[str]:
    if not (obstacle := find_obstacle(position)):
        return []
    if not (by_rank and obstacle.cards):
        return [f"{obstacle}."]
    cards = ", ".join(located(position, card) for card in obstacle.cards)
    return [f"Too few partners are within reach of {cards}."]


def summary(verdicts: Counter[Verdict]) -> str:
    share = Share(verdicts[Verdict.WINNABLE], verdicts.total())
    counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
    return f"{share.total:,} deals: {counts}.\nWinnable share: {share}."
