"""A player's level under one rule set: how it has moved, and their results at each."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from games.deals.grades import HIGHEST, LOWEST
from games.engine import RULE_SETS, Rules
from stats.personal.charts import svg_share
from stats.personal.tallies import DATED_EVERY, OVERALL, Tally
from stats.words import percent

MOST_STEPS = 40


class Point(NamedTuple):
    day: date
    games: int
    grade: int
    x: str
    y: str


class Bar(NamedTuple):
    grade: int
    won: int
    games: int
    share: str
    width: str


@dataclass(frozen=True)
class Level:
    rules: Rules
    grade: int
    points: list[Point]
    bars: list[Bar]

    @property
    def lines(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


def level(tallies: dict[str, Tally], rules: str) -> Level | None:
    """Overall, that of the rule set with the most results that count. None before the first."""
    if rules == OVERALL:
        rules = max(RULE_SETS, key=lambda name: tallies.get(name, Tally()).graded_games)
    tally = tallies.get(rules)
    if not tally or not tally.by_grade:
        return None
    bars = [
        Bar(int(grade), won, won + lost, percent(won, won + lost), svg_share(won, won + lost))
        for grade, (lost, won) in tally.by_grade.items()
    ]
    return Level(RULE_SETS[rules], tally.skill.grade, _points(tally), sorted(bars, reverse=True))


def _points(tally: Tally) -> list[Point]:
    """From the lowest grade before the first game, at even steps to the last."""
    step = ceil(tally.finished / MOST_STEPS)
    points = []
    for games in [*range(0, tally.finished, step), tally.finished]:
        at = max(games - 1, 0) // DATED_EVERY
        grade = int(tally.grades[games - 1], 16) if games else LOWEST
        x, y = svg_share(games, tally.finished), svg_share(HIGHEST - grade, HIGHEST - LOWEST)
        points.append(Point(date.fromisoformat(tally.days[at]), games, grade, x, y))
    return points
