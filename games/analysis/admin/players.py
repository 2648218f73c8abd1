"""How players fare. A game and its forks count once, and only once they are won or lost."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Avg, Count, Min, Q, QuerySet

from games.analysis.shares import Share
from games.engine import Status
from games.models import Deal, Game

ABANDONED = timedelta(days=2)
"""Long enough for a daily to be over everywhere."""
LATEST_GAMES = 50_000

_WON = Q(status=Status.WON)


def on_deal(deal: Deal, now: datetime) -> dict[str, Any]:
    unaided = Q(assisted=False)
    found = deal.games.filter(played=True).aggregate(
        players=Count("player", distinct=True),
        games=_families(Q()),
        decided=_families(_decided(now) & unaided),
        won=_families(_WON & unaided),
        won_with_help=_families(_WON & ~unaided),
        fewest_moves=Min("moves", filter=_WON & unaided),
        fastest_ms=Min("elapsed_ms", filter=_WON & unaided),
        mean_cleared=Avg("cleared", filter=_decided(now) & ~_WON),
    )
    return found | {"unaided": Share(found["won"], found["decided"])}


def by_level(rules: str, now: datetime) -> dict[str, tuple[float, Share]]:
    """For each level played: how often careless play wins those deals, and how often players do."""
    games = _latest().filter(
        _decided(now),
        played=True,
        assisted=False,
        deal__rules=rules,
        deal__verdict=Deal.Verdict.WINNABLE,
    )
    rows = games.values_list("deal__level").annotate(
        careless=Avg("deal__careless"), won=_families(_WON), decided=_families(Q())
    )
    return {level: (careless, Share(won, decided)) for level, careless, won, decided in rows}


def _latest() -> QuerySet[Game]:
    """Bounds the cost of the overview, however long the site has run."""
    newest = Game.objects.order_by("-pk").values_list("pk", flat=True)
    older = newest[LATEST_GAMES : LATEST_GAMES + 1].first()
    return Game.objects.filter(pk__gt=older or 0)


def _decided(now: datetime) -> Q:
    return _WON | Q(moved_on=True) | Q(received_at__lt=now - ABANDONED)


def _families(which: Q) -> Count:
    return Count("family", distinct=True, filter=which or None)
