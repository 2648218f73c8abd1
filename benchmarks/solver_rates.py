"""How many deals can be won, and how often careless play wins those in the catalogue."""

from __future__ import annotations

import argparse
from collections import Counter
from functools import partial
from statistics import mean

from games.deals import catalogue
from games.engine import RULE_SETS, Deal, Position, Rules
from games.solver import Level, Verdict, rate, solve, wilson
from games.solver.parallel import in_order

PUBLISHED = {
    Rules(1, passes, True, cover_pairs, clear_all): share
    for passes, clear_all, shares in (
        (1, False, (0.0902, 0.2277)),
        (1, True, (0.0680, 0.1592)),
        (0, False, (0.6687, 0.8315)),
    )
    for cover_pairs, share in zip((False, True), shares, strict=True)
}
"""Mark Masten's, over 100 million deals each: solitairewinrates.com/Pyramid.html."""


def verdict(rules: Rules, number: int) -> Verdict:
    return solve(Position.opening(rules, Deal.numbered(number))).verdict


def survey(rules: Rules, size: int, jobs: int) -> str:
    counts = Counter(in_order(partial(verdict, rules), range(1, size + 1), jobs=jobs, batch=50))
    wins = counts[Verdict.WINNABLE]
    low, high = wilson(wins, size)
    return f"{wins / size:.2%} ({low:.2%} to {high:.2%}), {counts[Verdict.UNKNOWN]} unknown"


def shares(size: int, jobs: int) -> None:
    for name, rules in RULE_SETS.items():
        print(f"{name}: {survey(rules, size, jobs)}", flush=True)


def published(size: int, jobs: int) -> None:
    for rules, share in PUBLISHED.items():
        goal = "all 52" if rules.clear_all else "triangle"
        name = f"{goal}, passes {rules.passes}, cover pairs {rules.cover_pairs}"
        print(f"{name}: {survey(rules, size, jobs)}; published {share:.2%}", flush=True)


def fresh_rate(deal: catalogue.ProvenDeal) -> float:
    """The careless win rate on playouts that had no part in choosing the deal."""
    return rate(RULE_SETS[deal.rules], Deal.numbered(deal.number), seed=1).careless


def levels(size: int, jobs: int) -> None:
    for name in RULE_SETS:
        pool = [deal for deal in catalogue.proven_deals() if deal.rules == name and not deal.daily]
        groups = {str(level): [deal for deal in pool if deal.level == level] for level in Level}
        groups["welcoming"] = [deal for deal in pool if deal.careless >= catalogue.WELCOMING]
        for group, deals in groups.items():
            rates = list(in_order(fresh_rate, deals[:size], jobs=jobs, batch=50))
            print(f"{name} {group}: {len(rates)} deals, {mean(rates):.2%}, least {min(rates):.1%}")


def main() -> None:
    measures = {measure.__name__: measure for measure in (shares, published, levels)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--size", type=int, default=10_000, help="deals for each figure")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    measures[options.measure](options.size, options.jobs)


if __name__ == "__main__":
    main()
