"""The figures behind the admin's charts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Count, QuerySet

from games.analysis.admin import players
from games.analysis.models import Survey
from games.analysis.shares import Share
from games.engine import RULE_SETS, Rules
from games.models import Deal

PAR_BAND = 5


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

    verdicts: Counter[str] = field(default_factory=Counter)
    levels: Counter[str] = field(default_factory=Counter)
    pars: Counter[int] = field(default_factory=Counter)

    def add(self, deals: QuerySet[Deal]) -> None:
        counts = deals.values_list("verdict", "level", "par").annotate(count=Count("pk"))
        for verdict, level, par, count in counts:
            self.verdicts[verdict] += count
            if level:
                self.levels[level] += count
            if par:
                self.pars[par] += count

    @property
    def share(self) -> Share:
        return Share(
            wins=self.verdicts[Deal.Verdict.WINNABLE],
            total=self.verdicts.total(),
            unknown=self.verdicts[Deal.Verdict.UNKNOWN],
        )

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
        pars = sorted(self.pars.elements())
        return pars[len(pars) // 2] if pars else None


def _bands(counts: dict[str, int]) -> list[Band]:
    total = sum(counts.values())
    if not total:
        return []
    most = max(counts.values())
    return [Band(name, count, count / total, count / most) for name, count in counts.items()]


def surveyed() -> dict[Rules, Sample]:
    """Each surveyed deal once. Other deals are no fair sample: the catalogue has only winners."""
    samples: dict[str, Sample] = defaultdict(Sample)
    for rules, first, last in Survey.objects.covered():
        # Given `rules=`, SQLite reads the whole rule set for each run instead of only its range.
        others = RULE_SETS.keys() - {rules}
        run = Deal.objects.filter(number__range=(first, last)).exclude(rules__in=others)
        samples[rules].add(run)
    return {rules: samples[name] for name, rules in RULE_SETS.items()}


def pool_sample(rules: Rules) -> Sample:
    sample = Sample()
    sample.add(Deal.objects.pool().filter(rules=rules.name))
    return sample


def predictions(rules: Rules) -> list[tuple[str, float, Share]]:
    """For each level that has been played: its name, careless play's win rate, and the players'."""
    found = players.by_level(rules.name)
    return [(str(label), *found[level]) for level, label in Deal.Level.choices if level in found]


class CsvRow(NamedTuple):
    rules: str
    measure: str
    group: str = ""
    count: int | None = None  # type: ignore[assignment]
    out_of: int | None = None
    share: float | None = None
    low: float | None = None
    high: float | None = None


def csv_rows() -> Iterator[tuple[object, ...]]:
    """Every figure of the overview, a row each, under a heading."""
    yield CsvRow._fields
    for rules, sample in surveyed().items():
        if sample.share.total:
            yield _share_row(rules, "surveyed winnable", "", sample.share)
        for source, deals in (("surveyed", sample), ("pool", pool_sample(rules))):
            yield from _band_rows(rules, f"{source} par", deals.par_bands)
            yield from _band_rows(rules, f"{source} level", deals.level_bands)
        for level, careless, won in predictions(rules):
            yield CsvRow(rules.name, "careless wins", level, share=round(careless, 4))
            yield _share_row(rules, "players win", level, won)


def _band_rows(rules: Rules, measure: str, bands: list[Band]) -> Iterator[CsvRow]:
    total = sum(band.deals for band in bands)
    for band in bands:
        yield CsvRow(rules.name, measure, band.name, band.deals, total, round(band.share, 4))


def _share_row(rules: Rules, measure: str, group: str, share: Share) -> CsvRow:
    return CsvRow(
        rules.name,
        measure,
        group,
        count=share.wins,
        out_of=share.total,
        share=round(share.rate, 4),
        low=round(share.low, 4),
        high=round(share.high, 4),
    )
