"""Runs of days with a daily won. They come from the games, so a late one still counts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from games.models import Player
from stats.daily import counting
from stats.daily.dates import DAY


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0
    through: date | None = field(default=None, compare=False)
    """The last day of the current run."""


def streak_of(player: Player | None, today: date) -> Streak:
    return streak_in(counting.days_won(player), today) if player else Streak()


def streak_in(days_won: Iterable[date], today: date) -> Streak:
    """A streak lives on through today, which can still be won."""
    runs: dict[date, int] = {}
    for day in sorted(days_won):
        runs[day] = runs.get(day - DAY, 0) + 1
    # Someone who has flown west may have won a date that is still to come.
    alive = ((length, day) for day, length in runs.items() if day >= today - DAY)
    current, through = max(alive, default=(0, None))
    return Streak(current, max(runs.values(), default=0), through)
