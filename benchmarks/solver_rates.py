"""Our winnable shares beside published ones, and how often careless play wins the catalogue.

    python -m benchmarks.solver_rates published --size 100000 --progress progress.tsv
    python -m benchmarks.solver_rates levels --size 30

The first takes about half an hour of CPU time. Our nearest rules to the published ones draw one
card from an open stock. The two rates with no limit on passes are reproduced. The four with one
pass are not: ours are higher, each by less than a point, which is too much for chance. False wins
are not the cause, since the engine replays every winning line. Nor are the numbered deals, since
random shuffles show the gap too. So the published rules or search must differ in some detail.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from games.deals import catalogue, winnable
from games.deals.winnable.counting import count
from games.engine import RULE_SETS, Deal, Rules
from games.solver import Level, rate
from games.solver.parallel import in_order

PUBLISHED = {
    Rules(1, 1, True, name="pyramid only, one pass"): 0.0902,
    Rules(1, 1, True, cover_pairs=True, name="pyramid only, one pass, cover pairs"): 0.2277,
    Rules(1, 1, True, clear_all=True, name="all 52, one pass"): 0.0680,
    Rules(1, 1, True, True, clear_all=True, name="all 52, one pass, cover pairs"): 0.1592,
    Rules(1, 0, True, name="pyramid only, no limit"): 0.6687,
    Rules(1, 0, True, cover_pairs=True, name="pyramid only, no limit, cover pairs"): 0.8315,
}
"""Mark Masten's, over 100 million deals each: solitairewinrates.com/Pyramid.html."""


def published(size: int, jobs: int, progress: Path) -> None:
    for rules, theirs in PUBLISHED.items():
        ours = winnable.totals(count({rules: size}, progress, jobs))[rules.name]
        where = "inside" if ours.low <= theirs <= ours.high else "outside"
        print(
            f"{rules.name}: {ours.wins:,} of {ours.total:,}, {ours.rate:.2%} "
            f"({ours.low:.2%} to {ours.high:.2%}); the published {theirs:.2%} is {where}",
            flush=True,
        )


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("published", "levels"))
    parser.add_argument("--size", type=int, default=100_000, help="deals for each figure")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--progress", type=Path, help="a file from which `published` can resume")
    options = parser.parse_args()
    if options.measure == "levels":
        levels(options.size, options.jobs)
        return
    with TemporaryDirectory() as folder:
        published(options.size, options.jobs, options.progress or Path(folder, "progress.tsv"))


if __name__ == "__main__":
    main()
