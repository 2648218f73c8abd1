"""Runs of dailies won. They come from the games themselves, so a late one still counts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from games.engine import Status
from games.models import Player
from stats.daily.counting import counts
from stats.daily.dates import DAY
from stats.daily.models import Daily


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0
    through: date | None = field(default=None, compare=False)
    """The last day of the current run."""


def streak_of(player: Player | None, today: date) -> Streak:
    if not player:
        return Streak()
    # Asked of each daily's deal, so that the cost does not grow with the player's casual games.
    games = player.games.filter(deal__in=Daily.objects.values("deal"), played=True)
    tries = games.values_list("deal__daily__date", "local_date", "status").distinct()
    begun = defaultdict(set)
    for day, local_date, _status in tries:
        begun[day].add(local_date)
    days_won = {
        day
        for day, local_date, status in tries
        if status == Status.WON and counts(day, local_date, begun[day])
    }
    return streak_in(days_won, today)


def streak_in(days_won: Iterable[date], today: date) -> Streak:
    """A streak lives on through today, which can still be won."""
    runs: dict[date, int] = {}
    for day in sorted(days_won):
        runs[day] = runs.get(day - DAY, 0) + 1
    # Someone who has flown west may have won a date that is still to come.
    alive = ((length, day) for day, length in runs.items() if day >= today - DAY)
    current, through = max(alive, default=(0, None))
    return Streak(current, max(runs.values(), default=0), through)
