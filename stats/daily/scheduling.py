"""Gives each date its deal. The first draw is stored, so every process agrees on it."""

import hmac
from contextlib import suppress
from datetime import date, datetime

from django.db import IntegrityError, transaction

from games import engine
from games.engine.cards import RANKS, SUITS
from games.models import Deal
from stats.daily import dates
from stats.daily.models import Daily, Seed

LEVELS = (Deal.Level.EASY,) * 2 + (Deal.Level.MEDIUM,) * 3 + (Deal.Level.HARD,) * 2
"""From Monday to Sunday."""


class NoDailyError(Exception):
    """A date has no deal to give. The message says why."""


class PublishedError(Exception):
    """A browser could have this daily, so it can no longer change."""


def hand_out(day: date, now: datetime) -> Daily:
    """The daily of a date, for a browser. From here on it never changes."""
    if day > dates.last_published(now):
        raise NoDailyError("That daily has not been dealt yet")
    while not (daily := drawn(day, now)).handed_out:
        if daily.deal.withdrawn:
            _redraw(daily, now)
        else:
            Daily.objects.filter(pk=daily.pk, deal=daily.deal).update(handed_out=True)
    return daily


def held_from(day: date, now: datetime) -> list[Daily]:
    """What a browser holds when it is `day` there."""
    first = hand_out(day, now)
    ahead = dates.span(day + dates.DAY, min(day + dates.HELD_AHEAD, dates.last_published(now)))
    return [first, *(hand_out(later, now) for later in ahead)]


def drawn(day: date, now: datetime) -> Daily:
    """The daily of a date, published or not."""
    while not (daily := Daily.objects.select_related("deal").filter(date=day).first()):
        seed = Seed.of_site(now)
        if day < seed.first_day:
            first = seed.first_day
            raise NoDailyError(f"The dailies here begin on {first.day} {first:%B %Y}")
        # Another process may take the date, or the deal for another date. Then look again.
        with suppress(IntegrityError), transaction.atomic():
            Daily.objects.create(date=day, deal=_choose(seed, day))
    return daily


def swap(daily: Daily, now: datetime) -> Daily:
    """Draw another deal of the same level. The old one goes back on the shelf."""
    if daily.is_published(now) or not _redraw(daily, now):
        raise PublishedError(f"The daily of {daily.date} is published, so it cannot change")
    return drawn(daily.date, now)


def _redraw(daily: Daily, now: datetime) -> bool:
    seed = Seed.of_site(now)
    while True:
        with suppress(IntegrityError), transaction.atomic():
            deal = _choose(seed, daily.date, instead_of=daily.deal.code)
            return bool(Daily.objects.filter(pk=daily.pk, handed_out=False).update(deal=deal))


def _choose(seed: Seed, day: date, instead_of: str = "") -> Deal:
    level = LEVELS[day.weekday()]
    shelf = Deal.objects.filter(
        shelf=Deal.Shelf.DAILY,
        rules=engine.KING_TUT.name,
        level=level,
        verdict=Deal.Verdict.WINNABLE,
        withdrawn=False,
    )
    if unused := list(shelf.filter(daily=None).order_by("code").values_list("pk", flat=True)):
        return Deal.objects.get(pk=unused[_lot(seed, day, instead_of) % len(unused)])
    used = shelf.order_by("daily__date")
    if not used.exists():
        raise NoDailyError(f"This site has no {level} deals for its dailies")
    # Each deal made so far has spent one of the oldest, and has joined the end of the queue.
    return _with_new_suits(used[used.filter(number=None).count() % used.count()], seed)


def _with_new_suits(old: Deal, seed: Seed) -> Deal:
    """Once the shelf is spent, its deals come round again. No rule reads a suit, so proofs hold."""
    turn = Deal.objects.filter(shelf=Deal.Shelf.DAILY).count()
    suits = {
        value: sorted(SUITS, key=lambda suit: _lot(seed, turn, value, suit))
        for value in range(1, len(RANKS) + 1)
    }
    cards = tuple(card._replace(suit=suits[card.value].pop()) for card in old.layout.cards)
    facts = ("verdict", "par", "level", "careless", "shelf")
    return Deal.objects.update_or_create(
        rules=old.rules,
        code=str(engine.Deal(cards)),
        defaults={fact: getattr(old, fact) for fact in facts},
    )[0]


def _lot(seed: Seed, *about: object) -> int:
    message = " ".join(map(str, about))
    return int.from_bytes(hmac.digest(seed.secret.encode(), message.encode(), "sha256"))
