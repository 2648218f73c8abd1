"""A month of dailies, with what a player made of each day."""

from __future__ import annotations

from calendar import Calendar, monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from django.db.models import Exists, OuterRef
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
    tried: bool
    wins: int
    """How many of its dailies were won."""
    won_in_time: bool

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
    """It looks each daily up in an index, so it costs the same however many tries there were."""
    _weekday, length = monthrange(day.year, day.month)
    first, last = day.replace(day=1), day.replace(day=length)
    if not player:
        return Month([Day(each, False, 0, False) for each in span(first, last)])
    # Anyone may happen on a deal that is set for a coming daily. They must not learn of it.
    dailies = Daily.objects.between(first, min(last, newest_today(now)))
    tries = player.games.filter(deal=OuterRef("deal"))
    found = dailies.filter(Exists(tries.filter(played=True))).values_list(
        "date", Exists(tries.filter(status=Status.WON.value)), counting.won_in_time(player)
    )
    tried = {each for each, _won, _in_time in found}
    wins = Counter(each for each, won, _in_time in found if won)
    in_time = {each for each, _won, counts in found if counts}
    return Month(
        [Day(each, each in tried, wins[each], each in in_time) for each in span(first, last)]
    )
