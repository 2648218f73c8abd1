"""A month of dailies, with what a player made of each."""

from __future__ import annotations

from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce, Greatest

from games.dates import newest_today
from games.engine import Status
from games.engine.triangle import SLOTS
from games.models import Game, Player
from stats.daily.dates import DAY
from stats.daily.models import Daily, Entry


@dataclass(frozen=True)
class Result:
    """A player's best claim on a date, ranked or not."""

    kind: str
    """`won` on the day, `late` for a win begun on another day, or `tried`."""
    moves: int
    cleared: int

    @property
    def words(self) -> str:
        if self.kind == "tried":
            return f"cleared {self.cleared} of {SLOTS} cards"
        return f"won in {self.moves} moves{' on another day' if self.kind == 'late' else ''}"


@dataclass(frozen=True)
class Day:
    date: date
    playable: bool
    result: Result | None


@dataclass(frozen=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    before: date | None
    after: date | None

    weekdays = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def month_of(day: date, player: Player | None, earliest: date, today: date, now: datetime) -> Month:
    first, last = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    # Anyone may happen on a deal that is set for a coming daily. They must not learn of it.
    results = results_between(player, first, min(last, newest_today(now)))
    weeks = [
        [
            Day(each, earliest <= each <= today, results.get(each))
            if first <= each <= last
            else None
            for each in week
        ]
        for week in Calendar().monthdatescalendar(day.year, day.month)
    ]
    before, after = first - DAY if first > earliest else None, last + DAY if last < today else None
    return Month(first, weeks, before, after)


def results_between(player: Player | None, first: date, last: date) -> dict[date, Result]:
    if not player:
        return {}
    deals = Daily.objects.between(first, last).values("deal")
    games = Game.objects.filter(player=player, deal__in=deals, played=True)
    entry = Entry.objects.filter(
        player=player, daily=OuterRef("deal__daily"), game=OuterRef("uuid")
    )
    rows = games.values("status", "local_date", "moves", "ended_at").annotate(
        day=F("deal__daily__date"),
        furthest=Greatest("cleared", Coalesce(Subquery(entry.values("cleared")), "cleared")),
    )
    results: dict[date, Result] = {}
    for row in sorted(
        rows, key=lambda row: (-row["furthest"], row["local_date"] != row["day"], row["ended_at"])
    ):
        win = "won" if row["local_date"] == row["day"] else "late"
        kind = win if row["status"] == Status.WON else "tried"
        results.setdefault(row["day"], Result(kind, row["moves"], row["furthest"]))
    return results
