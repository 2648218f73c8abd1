"""A month of dailies, with what a player made of each."""

from __future__ import annotations

from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date

from django.db.models import F

from games.engine import Status
from games.models import Game, Player
from stats.daily.dates import DAY
from stats.models import Daily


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
            return f"cleared {self.cleared} of 28 cards"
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


def month_of(day: date, player: Player | None, earliest: date, today: date) -> Month:
    first, last = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    results = results_between(player, first, last)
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
    rows = games.values("status", "local_date", "moves", "cleared", "ended_at").annotate(
        day=F("deal__daily__date")
    )
    results: dict[date, Result] = {}
    for row in sorted(
        rows, key=lambda row: (-row["cleared"], row["local_date"] != row["day"], row["ended_at"])
    ):
        win = "won" if row["local_date"] == row["day"] else "late"
        kind = win if row["status"] == Status.WON else "tried"
        results.setdefault(row["day"], Result(kind, row["moves"], row["cleared"]))
    return results
