"""A month of dailies, with what a player made of each."""

from __future__ import annotations

from calendar import Calendar, monthrange
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from django.db.models import F
from django.utils.dates import WEEKDAYS_ABBR

from games.engine import Status
from games.models import Game, Player
from games.saving.dates import newest_today
from stats.daily.counting import counts
from stats.daily.dates import DAY
from stats.daily.models import Daily

MEDALS = {"bronze": 7, "silver": 14, "gold": 25}
"""How many of a month's dailies each takes. A day that was missed can be won later."""


class Kind(StrEnum):
    WON = "won"
    LATE = "late"
    """Won, but only in a try that does not count."""
    TRIED = "tried"


@dataclass(frozen=True)
class DayResult:
    """A player's best game on a daily, ranked or not."""

    kind: Kind
    moves: int
    cleared: int
    helped: bool
    imported: bool


@dataclass(frozen=True)
class Day:
    date: date
    playable: bool
    result: DayResult | None


@dataclass(frozen=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    before: date | None
    after: date | None

    @property
    def weekdays(self) -> list[str]:
        return [str(WEEKDAYS_ABBR[weekday]) for weekday in Calendar().iterweekdays()]

    @property
    def wins(self) -> int:
        results = [day.result for week in self.weeks for day in week if day and day.result]
        return sum(result.kind is not Kind.TRIED for result in results)

    @property
    def medal(self) -> str | None:
        return next((name for name in reversed(MEDALS) if self.wins >= MEDALS[name]), None)

    @property
    def wins_to_next_medal(self) -> int:
        return next((needed - self.wins for needed in MEDALS.values() if needed > self.wins), 0)


def month_of(day: date, player: Player | None, earliest: date, today: date, now: datetime) -> Month:
    """The month that holds `day`. The dates from `earliest` to `today` can be played."""
    _weekday, length = monthrange(day.year, day.month)
    first = day.replace(day=1)
    last = day.replace(day=length)
    # Anyone may happen on a deal that is set for a coming daily. They must not learn of it.
    results = results_between(player, first, min(last, newest_today(now)))

    def cell(each: date) -> Day | None:
        if each.month != day.month:
            return None
        return Day(each, playable=earliest <= each <= today, result=results.get(each))

    weeks = Calendar().monthdatescalendar(day.year, day.month)
    return Month(
        first=first,
        weeks=[[cell(each) for each in week] for week in weeks],
        before=first - DAY if first > earliest else None,
        after=last + DAY if last < today else None,
    )


def result_on(player: Player | None, day: date) -> DayResult | None:
    return results_between(player, day, day).get(day)


def results_between(player: Player | None, first: date, last: date) -> dict[date, DayResult]:
    if not player:
        return {}
    deals = Daily.objects.between(first, last).values("deal")
    games = Game.objects.filter(player=player, deal__in=deals, played=True)
    figures = ("status", "moves", "furthest", "helped", "imported", "sort_key")
    rows = games.values(*figures, "local_date", "ended_at", day=F("deal__daily__date"))
    by_day = defaultdict(list)
    for row in rows:
        by_day[row["day"]].append(row)
    return {day: _best_of(day, tries) for day, tries in by_day.items()}


def _best_of(day: date, tries: Sequence[Mapping[str, Any]]) -> DayResult:
    """The furthest try, then one that counts, and then as the rankings have it."""
    begun = {row["local_date"] for row in tries}

    def counted(row: Mapping[str, Any]) -> bool:
        return counts(day, row["local_date"], begun)

    def order(row: Mapping[str, Any]) -> tuple[int, bool, int, bool, datetime]:
        return -row["furthest"], not counted(row), row["sort_key"], row["imported"], row["ended_at"]

    best = min(tries, key=order)
    kind = Kind.TRIED
    if best["status"] == Status.WON:
        kind = Kind.WON if counted(best) else Kind.LATE
    return DayResult(kind, best["moves"], best["furthest"], best["helped"], best["imported"])
