"""Coming dailies that an admin may want to replace while there is time."""

from collections import Counter, defaultdict
from datetime import datetime
from statistics import quantiles
from typing import NamedTuple

from django.db.models import Count

from games.models import Deal, Game
from games.saving.dates import oldest_today
from stats.daily.models import Daily

EARLY_PLAYERS = 3
"""Fewer may be staff, trying it out."""
FENCE = 2
"""How many interquartile ranges a par may lie outside the quartiles of its level."""

Pars = dict[tuple[str, str], list[int]]
"""By rule set and level."""


class Oddity(NamedTuple):
    daily: Daily
    reason: str


def coming(now: datetime) -> list[Oddity]:
    """The soonest first. One that a browser has had cannot change, and a withdrawn one will."""
    dailies = Daily.objects.filter(
        date__gte=oldest_today(now), handed_out=False, deal__withdrawn=False
    )
    on_deals = Game.objects.filter(deal__in=dailies.values("deal")).values_list("deal")
    players = Counter(dict(on_deals.annotate(Count("player", distinct=True))))
    pars = _shelved_pars()
    return [
        Oddity(daily, reason)
        for daily in dailies.select_related("deal").in_order()
        if (reason := _reason(daily.deal, players[daily.deal_id], pars))
    ]


def _reason(deal: Deal, players: int, shelved: Pars) -> str | None:
    pars = shelved[deal.rules, deal.level]
    if players >= EARLY_PLAYERS:
        return f"{players:,} players have played it already, outside the dailies."
    if deal.careless == 1:
        return "Careless play won every time, so it may be impossible to lose."
    if deal.par and len(pars) > 1:
        lower, median, upper = quantiles(pars)
        reach = FENCE * (upper - lower)
        if not lower - reach <= deal.par <= upper + reach:
            return f"Its par is {deal.par}, where {median:.0f} is usual for {deal.level} dailies."
    return None


def _shelved_pars() -> Pars:
    pars = defaultdict(list)
    shelved = Deal.objects.filter(shelf=Deal.Shelf.DAILY)
    for rules, level, par in shelved.values_list("rules", "level", "par"):
        if par:
            pars[rules, level].append(par)
    return pars
