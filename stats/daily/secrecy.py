"""Which deals the solver must not give away."""

from datetime import datetime
from functools import cache

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import engine
from games.models import Deal
from stats.daily import dates
from stats.daily.models import Daily


def why_withheld(rules: engine.Rules, deal: engine.Deal, now: datetime) -> str | None:
    """Suits are ignored: with others the puzzle is the same, and so is its solution."""
    secret = Deal.objects.filter(shelf=Deal.Shelf.DAILY, rules=rules.name).exclude(
        pk__in=Daily.objects.over(now).values("deal")
    )
    asked = _values(deal)
    for code, day in secret.values_list("code", "daily__date"):
        if _values_of(code) != asked:
            continue
        if day and dates.has_begun(day, now):
            return _(
                "This is the daily for %(date)s. "
                "Its solution appears once that day is over everywhere."
            ) % {"date": date_format(day, "MONTH_DAY_FORMAT")}
        return _(
            "This deal is kept for a daily. Its solution appears once that day is over everywhere."
        )
    return None


def _values(deal: engine.Deal) -> bytes:
    return bytes(card.value for card in deal.cards)


@cache
def _values_of(code: str) -> bytes:
    return _values(engine.Deal.parse(code))
