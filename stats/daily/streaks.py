"""Runs of dailies won. They come from the games themselves, so a late one still counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.db.models import Exists, OuterRef

from games.engine import Status
from games.models import Game, Player
from stats.daily.dates import DAY
from stats.daily.models import Daily


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0


def streak_of(player: Player | None, today: date) -> Streak:
    if not player:
        return Streak()
    # Asked of each date, so that the cost does not grow with the player's casual games.
    won = Game.objects.filter(
        player=player, deal=OuterRef("deal"), local_date=OuterRef("date"), status=Status.WON
    )
    return streak_in(Daily.objects.filter(Exists(won)).values_list("date", flat=True), today)


def streak_in(days_won: Iterable[date], today: date) -> Streak:
    """A streak lives on through today, which can still be won."""
    runs: dict[date, int] = {}
    for day in sorted(days_won):
        runs[day] = runs.get(day - DAY, 0) + 1
    # Someone who has flown west may have won a date that is still to come.
    current = max((length for day, length in runs.items() if day >= today - DAY), default=0)
    return Streak(current, max(runs.values(), default=0))
