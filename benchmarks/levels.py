"""Whether simulated players of three strengths settle where they win about two games in three.

    python -m benchmarks.levels [--players 100] [--rules king-tut ...]

A player is careless, but notices each losing move with some probability and plays another. Every
game is played afresh against the solver. As on the table, a loss counts only from the first move of
the next game, so that one is dealt at the old level.

Each player plays 40 games, and the last 20 are measured. These are models, and they share the idea
of a trap with the scale that they test, so no figure here is from people. A weak player wins under
half of even the easiest deals of Giza, and one who sees nearly every trap outgrows level 10.
"""

import argparse
from collections import defaultdict
from functools import cache
from random import Random
from statistics import fmean, quantiles

from games.deals.catalogue import proven_deals
from games.deals.grades import Skill
from games.engine import RULE_SETS, Deal, Position
from games.solver.traps import GuardedPlayer

NOTICING = {"weak": 0.0, "middling": 0.6, "strong": 0.85}
SETTLING = 20
MEASURED = 20


@cache
def numbers_by_grade(rules: str) -> dict[int, list[int]]:
    found = defaultdict(list)
    for deal in proven_deals():
        if deal.rules == rules and not deal.daily:
            found[deal.grade].append(deal.number)
    return found


def wins(rules: str, number: int, noticing: float, chance: Random) -> bool:
    player = GuardedPlayer(Position.opening(RULE_SETS[rules], Deal.numbered(number)))
    return chance.random() < noticing ** player.refusals(chance)


def career(rules: str, noticing: float, chance: Random, games: int) -> list[tuple[int, bool]]:
    """The grade of each deal, and whether it was won."""
    skill = dealt_by = Skill()
    results = []
    for _ in range(games):
        grade = dealt_by.grade
        won = wins(rules, chance.choice(numbers_by_grade(rules)[grade]), noticing, chance)
        before, skill = skill, skill.after(grade, won=won)
        dealt_by = skill if won else before
        results.append((grade, won))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=list(RULE_SETS))
    options = parser.parse_args()
    print("| Rule set | Player | Games 11 to 20 | Games 21 to 40 | Middle half | Mean level |")
    for rules in options.rules:
        for name, noticing in NOTICING.items():
            chance = Random(f"{rules} {name}")
            careers = [
                career(rules, noticing, chance, SETTLING + MEASURED) for _ in range(options.players)
            ]
            early = fmean(won for each in careers for _, won in each[SETTLING // 2 : SETTLING])
            rates = [fmean(won for _, won in each[SETTLING:]) for each in careers]
            low, _, high = quantiles(rates)
            level = fmean(grade for each in careers for grade, _ in each[SETTLING:])
            print(
                f"| `{rules}` | {name} | {early:.0%} | {fmean(rates):.0%} "
                f"| {low:.0%} to {high:.0%} | {level:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
