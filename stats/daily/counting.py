"""The one rule for which tries at a daily count. The twin of `features/daily/counting.js`."""

from collections.abc import Collection
from datetime import date, datetime
from enum import StrEnum

from django.db.models import Exists, OuterRef, Q

from games.engine import Status
from games.models import Game, Player
from stats.daily import dates
from stats.daily.models import Daily


class Prospect(StrEnum):
    """What a first win would be worth."""

    RANKED = "ranked"
    STREAK_ONLY = "streak-only"
    """The try counts, but the rankings are final."""
    EARLY = "early"
    MISSED = "missed"


def counts(day: date, begun: date, tries_begun: Collection[date]) -> bool:
    """Once a try was begun on the daily's own date, every try from that date on counts.

    A try is begun on the player's own date at its first move. `tries_begun` includes this one's.
    """
    return begun >= day and day in tries_begun


def best_ranked_try(player_id: int, daily: Daily) -> Game | None:
    """The best of those that count. An imported try is passed over, though it lets others count."""
    tries = Game.objects.filter(player=player_id, deal=daily.deal_id)
    # Given `local_date__gte`, SQLite would take the index of dates and sort every try.
    best = tries.rankable().exclude(local_date__lt=daily.date).best_first().first()
    if best and best.local_date != daily.date:
        return best if tries.filter(played=True, local_date=daily.date).exists() else None
    return best


def won_in_time(player: Player) -> Q:
    """Holds for a daily that was won in a try that counts."""
    tries = player.games.filter(deal=OuterRef("deal"))
    begun = tries.filter(played=True, local_date=OuterRef("date"))
    won = tries.filter(status=Status.WON.value, local_date__gte=OuterRef("date"))
    return Q(Exists(won), Exists(begun))


def days_won(player: Player) -> set[date]:
    return set(Daily.objects.filter(won_in_time(player)).values_list("date", flat=True))


def prospect(day: date, begun: date, others_begun: Collection[date], now: datetime) -> Prospect:
    if counts(day, begun, {begun, *others_begun}):
        return Prospect.STREAK_ONLY if dates.is_final(day, now) else Prospect.RANKED
    return Prospect.EARLY if begun < day else Prospect.MISSED
