"""How much is being played."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, DateField, Q
from django.db.models.functions import Cast

from games.models import Game
from stats.daily import dates
from stats.daily.models import Daily

DAYS = 14
LATEST_GAMES = 250_000
"""Bounds the cost, since an index on a game's date would be paid for by every player."""


class Day(NamedTuple):
    day: date
    players: int
    games: int


@dataclass(frozen=True)
class Chart:
    name: str
    counts: dict[date, int]

    @property
    def today(self) -> int:
        return self.counts[max(self.counts)]

    @property
    def most(self) -> int:
        return max(self.counts.values())

    @property
    def bars(self) -> list[tuple[date, int, float]]:
        """Each day with its count, and its height against the tallest."""
        return [(day, count, count / self.most) for day, count in self.counts.items()]


@dataclass(frozen=True)
class Activity:
    days: list[Day]
    """The oldest first, ending with today."""
    cut_short_until: date | None
    """The last of them that may have more games than were counted."""

    @property
    def is_empty(self) -> bool:
        return not any(day.games for day in self.days)

    @property
    def charts(self) -> list[Chart]:
        return [
            Chart("Players", {day.day: day.players for day in self.days}),
            Chart("Games", {day.day: day.games for day in self.days}),
        ]


def by_day(today: date) -> Activity:
    """The games begun on each date in UTC, and their players. A family counts once a day."""
    first = today - timedelta(days=DAYS - 1)
    newest = Game.objects.order_by("-pk").values_list("pk", "received_at")
    left_out = newest[LATEST_GAMES : LATEST_GAMES + 1].first()
    games = Game.objects.filter(
        pk__gt=left_out[0] if left_out else 0,
        played=True,
        started_at__gte=datetime.combine(first, time.min, UTC),
    )
    # On SQLite, `TruncDate` would call Python for each row.
    counts = games.values_list(Cast("started_at", DateField())).annotate(
        Count("player", distinct=True), Count("family", distinct=True)
    )
    found = {row[0]: Day(*row) for row in counts}
    days = [found.get(day, Day(day, 0, 0)) for day in dates.span(first, today)]
    cut = left_out[1].date() if left_out else None
    return Activity(days, cut if cut and cut >= first else None)


def dailies_of(today: date) -> list[Daily]:
    """Each with `players` and `winners`, whether or not they are on the board."""
    dailies = Daily.objects.filter(date=today).select_related("deal").in_order()
    won = Q(entries__won=True)
    return list(dailies.annotate(players=Count("entries"), winners=Count("entries", filter=won)))
