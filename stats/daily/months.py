"""A month of dailies, with what a player made of each day."""

from __future__ import annotations

from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.dates import WEEKDAYS_ABBR

from games.deals.dailies import Kind
from games.engine import Status
from games.models import Player
from games.saving.dates import newest_today
from stats.daily import counting
from stats.daily.dates import DAY, span
from stats.daily.models import Daily

MEDALS = {"bronze": 7, "silver": 14, "gold": 25}
"""On how many of a month's days each takes a win. A day that was missed can be won later."""


@dataclass(frozen=True)
class Day:
    date: date
    tried: bool = False
    wins: int = 0
    """How many of its dailies were won."""
    won_in_time: bool = False

    @property
    def crowned(self) -> bool:
        return self.wins == len(Kind)

    @property
    def state(self) -> str:
        """`late` is won, but in no try that counts."""
        if self.won_in_time:
            return "won"
        if self.wins:
            return "late"
        return "tried" if self.tried else "unplayed"


@dataclass(frozen=True)
class Month:
    days: list[Day]

    @property
    def first(self) -> date:
        return self.days[0].date

    @property
    def last(self) -> date:
        return self.days[-1].date

    @property
    def before(self) -> date:
        return self.first - DAY

    @property
    def after(self) -> date:
        return self.last + DAY

    @property
    def weekdays(self) -> list[str]:
        return [str(WEEKDAYS_ABBR[weekday]) for weekday in Calendar().iterweekdays()]

    @property
    def weeks(self) -> list[list[Day | None]]:
        weeks = Calendar().monthdayscalendar(self.first.year, self.first.month)
        return [[self.days[number - 1] if number else None for number in week] for week in weeks]

    @cached_property
    def days_won(self) -> int:
        return sum(day.wins > 0 for day in self.days)

    @property
    def medal(self) -> str | None:
        return next((name for name in reversed(MEDALS) if self.days_won >= MEDALS[name]), None)

    @property
    def days_to_next_medal(self) -> int:
        won = self.days_won
        return next((needed - won for needed in MEDALS.values() if needed > won), 0)


def month_of(day: date, player: Player | None, now: datetime) -> Month:
    _weekday, length = monthrange(day.year, day.month)
    first, last = day.replace(day=1), day.replace(day=length)
    # Anyone may happen on a deal that is set for a coming daily. They must not learn of it.
    begun = Daily.objects.between(first, min(last, newest_today(now)))
    tried = _days_tried(player, begun) if player else {}
    return Month([tried.get(each, Day(each)) for each in span(first, last)])


def _days_tried(player: Player, dailies: QuerySet[Daily]) -> dict[date, Day]:
    """It asks only whether tries exist, so it need not read them all."""
    tries = player.games.filter(deal=OuterRef("deal"))
    tried = dailies.filter(Exists(tries.filter(played=True))).annotate(
        won=Exists(tries.filter(status=Status.WON.value)), in_time=counting.won_in_time(player)
    )
    days: dict[date, Day] = {}
    for day, won, in_time in tried.values_list("date", "won", "in_time"):
        so_far = days.get(day, Day(day))
        days[day] = Day(
            day, tried=True, wins=so_far.wins + won, won_in_time=so_far.won_in_time or in_time
        )
    return days
