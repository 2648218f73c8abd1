"""Which boards the solver must not give away: the dailies, until their rankings are final.

A board that is nearly a daily's is withheld too. That spares honest questions: no two among
300,000 random pyramids were as near.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import engine
from games.engine.layouts import Layout
from games.models import Deal
from stats.daily import dates
from stats.daily.models import Daily

NEAR_IN_PYRAMID = 22
"""Of 28 places: three swaps, whatever the stock. Two random deals agree in about 14."""
NEAR_IN_ALL = 32
"""Of 52: ten swaps. Two random deals agree in about 17."""
NEAR_UNDER_WAY = 6
"""Of the pyramid's cards that are left, so many, and three in four, have the daily's own ranks."""

COME_BACK_AFTER = dates.GRACE + 2 * dates.DAY
"""14 May's rankings are final at noon UTC on 19 May, which is already the 20th in New Zealand."""


def why_withheld(position: engine.Position, now: datetime) -> str | None:
    """Suits are ignored: with others the puzzle is the same, and so is its solution.

    So are rules that lay the cards out alike, since a line under one may win under another. Anyone
    can see a live daily, so boards that are near one are withheld too.
    """
    layout, talon = position.rules.layout, position.waste + position.stock
    asked, final = _values(position.pyramid + talon), Daily.objects.final(now)
    alike = [name for name, rules in engine.RULE_SETS.items() if rules.layout == layout]
    live = Daily.objects.published(now).exclude(pk__in=final).filter(deal__rules__in=alike)
    for day, code in live.values_list("date", "deal__code"):
        if is_near(asked, _values_of(code), layout):
            return _refusal(day, now)
    shelf = Deal.objects.filter(shelf=Deal.Shelf.DAILY, rules__in=alike)
    secret = shelf.exclude(pk__in=final.values("deal")).values_list("code", flat=True)
    return _refusal(None, now) if asked in map(_values_of, secret) else None


def is_near(asked: bytes, daily: bytes, layout: Layout) -> bool:
    """Whether a board's ranks are much the daily's, as they lie or in a mirror. 0 has gone.

    Giza's columns play alike in any order, so its pyramid is also compared without them.
    """
    whole = slice(layout.size)
    pyramid = slice(layout.size - sum(layout.rows), layout.size)
    mirrored = bytes(asked[at - slot.across] for at, slot in enumerate(layout.slots))
    return any(
        _agreement(each[pyramid], daily[pyramid]) >= NEAR_IN_PYRAMID
        or _agreement(each, daily) >= NEAR_IN_ALL
        or any(_is_left_of(each[part], daily[part]) for part in (pyramid, whole))
        for each in (asked, mirrored + asked[layout.size :])
    )


def _is_left_of(cards: bytes, daily: bytes) -> bool:
    same = sum(mine == theirs for mine, theirs in zip(cards, daily, strict=True))
    left, ranks = len(cards) - cards.count(0), len(set(cards) - {0})
    if same >= NEAR_UNDER_WAY and 4 * same >= 3 * left:
        return True
    # With ranks exchanged, the first card of each rank agrees by definition, and proves nothing.
    return _agreement(cards, daily) >= max(left - 1, ranks + NEAR_UNDER_WAY - 1)


def _agreement(one: bytes, other: bytes) -> int:
    """Each rank stands for the one that it most often lies in place of.

    Exchanging all the twos with all the jacks, say, leaves the same puzzle.
    """
    most = Counter[int]()
    for (rank, _theirs), count in Counter(zip(one, other, strict=False)).items():
        most[rank] = max(most[rank], count)
    return most.total() - most[0]


def _refusal(day: date | None, now: datetime) -> str:
    if day and dates.has_begun(day, now):
        return _(
            "This is the daily for %(date)s, or very like it. "
            "Its rankings are still open, so come back for the solution on %(later)s."
        ) % {
            "date": date_format(day, "MONTH_DAY_FORMAT"),
            "later": date_format(day + COME_BACK_AFTER, "MONTH_DAY_FORMAT"),
        }
    return _("This deal is kept for a daily. Its solution appears within a week of that daily.")


def _values(places: Iterable[engine.Card | None]) -> bytes:
    return bytes(card.value if card else 0 for card in places)


@cache
def _values_of(code: str) -> bytes:
    return _values(engine.Deal.parse(code).cards)
