"""The figures behind the admin's charts."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median_high
from typing import NamedTuple

from django.db.models import Count, QuerySet

from games.analysis.admin import players
from games.analysis.models import DealRange, Survey
from games.analysis.shares import numbered_deals, winnable_shares
from games.deals.proportions import Share
from games.deals.winnable import shipped_shares
from games.engine import RULE_SETS, Rules
from games.models import Deal

PAR_BAND = 5
NEXT_SURVEY_DEALS = 10_000


class Band(NamedTuple):
    """One bar of a chart."""

    name: str
    deals: int
    share: float
    height: float
    """Against the tallest bar."""


@dataclass
class Sample:
    """A count of some deals of one rule set."""

    levels: Counter[str] = field(default_factory=Counter)
    pars: Counter[int] = field(default_factory=Counter)

    def add(self, deals: QuerySet[Deal]) -> None:
        counts = deals.values_list("level", "par").annotate(count=Count("pk"))
        for level, par, count in counts:
            if level:
                self.levels[level] += count
            if par:
                self.pars[par] += count

    @property
    def with_level(self) -> int:
        return self.levels.total()

    @property
    def with_par(self) -> int:
        return self.pars.total()

    @property
    def level_bands(self) -> list[Band]:
        return _bands({str(label): self.levels[level] for level, label in Deal.Level.choices})

    @property
    def par_bands(self) -> list[Band]:
        starts = Counter(par - par % PAR_BAND for par in self.pars.elements())
        span = range(min(starts), max(starts) + 1, PAR_BAND) if starts else ()
        return _bands({f"{start} to {start + PAR_BAND - 1}": starts[start] for start in span})

    @property
    def median_par(self) -> int | None:
        return median_high(self.pars.elements()) if self.pars else None


def _bands(counts: dict[str, int]) -> list[Band]:
    total = sum(counts.values())
    if not total:
        return []
    most = max(counts.values())
    return [Band(name, count, count / total, count / most) for name, count in counts.items()]


def shares() -> list[tuple[Rules, Share, int]]:
    """Each rule set, its winnable share, and how many of those deals the site's surveys added."""
    found, shipped = winnable_shares(), shipped_shares()
    return [
        (rules, found[name], found[name].total - shipped[name].total)
        for name, rules in RULE_SETS.items()
    ]


def next_survey(rules: Rules) -> DealRange:
    """A range that would add to the winnable share: it starts at the first deal not yet counted."""
    first = shipped_shares()[rules.name].total + 1
    for run in Survey.objects.filter(rules=rules.name).covered():
        if run.first <= first <= run.last:
            first = run.last + 1
    return DealRange(rules.name, first, first + NEXT_SURVEY_DEALS - 1)


def surveyed(rules: Rules) -> Sample:
    """Each surveyed deal once. Other deals are no fair sample: the catalogue has only winners."""
    sample = Sample()
    for run in Survey.objects.filter(rules=rules.name).covered():
        sample.add(numbered_deals(*run))
    return sample


def pool_sample(rules: Rules) -> Sample:
    sample = Sample()
    sample.add(Deal.objects.pool().filter(rules=rules.name))
    return sample


def predictions(rules: Rules) -> list[tuple[str, float, Share]]:
    """For each level that has been played: its name, careless play's win rate, and the players'."""
    found = players.by_level(rules.name)
    return [(str(label), *found[level]) for level, label in Deal.Level.choices if level in found]
