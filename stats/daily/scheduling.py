"""Gives each date its deal. The first choice is stored, so every process agrees on it."""

import hmac
from contextlib import suppress
from datetime import date, datetime

from django.db import IntegrityError, transaction
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import engine
from games.engine.cards import RANKS, SUITS
from games.models import Deal
from games.saving.dates import oldest_today
from stats.daily import dates
from stats.daily.models import Daily, Seed

LEVELS = (Deal.Level.EASY,) * 2 + (Deal.Level.MEDIUM,) * 3 + (Deal.Level.HARD,) * 2
"""From Monday to Sunday."""

_NO_DEALS = {
    Deal.Level.EASY: gettext_lazy("This site has no easy deals for its dailies."),
    Deal.Level.MEDIUM: gettext_lazy("This site has no medium deals for its dailies."),
    Deal.Level.HARD: gettext_lazy("This site has no hard deals for its dailies."),
}


class NoDailyError(Exception):
    """A date has no deal to give. The message says why."""


class PublishedError(Exception):
    """A browser could have this daily, so it can no longer change."""


def hand_out(day: date, now: datetime) -> Daily:
    """The daily of a date, for a browser. From here on it never changes."""
    if day > dates.last_published(now):
        raise NoDailyError(_("That daily has not been dealt yet."))
    while not (daily := get_or_schedule(day, now)).handed_out:
        if daily.deal.withdrawn:
            _replace_deal(daily, now)
        else:
            Daily.objects.filter(pk=daily.pk, deal=daily.deal).update(handed_out=True)
    return daily


def hand_out_ahead(day: date, now: datetime) -> list[Daily]:
    """The dailies that a browser holds for play offline, when it is `day` there."""
    first = hand_out(day, now)
    last_day = min(day + dates.HELD_AHEAD, dates.last_published(now))
    return [first] + [hand_out(later, now) for later in dates.span(day + dates.DAY, last_day)]


def get_or_schedule(day: date, now: datetime) -> Daily:
    """The daily of a date, published or not."""
    while not (daily := Daily.objects.select_related("deal").filter(date=day).first()):
        seed = Seed.of_site(now)
        if day < seed.first_day:
            # Translators: a date such as "13 February 2031", in Django's format letters.
            first_day = date_format(seed.first_day, _("j F Y"))
            raise NoDailyError(_("The dailies here begin on %(date)s.") % {"date": first_day})
        # Another process may take the date, or the deal for another date. Then look again.
        with suppress(IntegrityError), transaction.atomic():
            Daily.objects.create(date=day, deal=_choose(seed, day))
    return daily


def schedule_ahead(days: int, now: datetime) -> None:
    """Give a deal to each date that is not over, so that an admin can look before players do."""
    today = oldest_today(now)
    for day in dates.span(today, today + days * dates.DAY):
        get_or_schedule(day, now)


def swap(daily: Daily, now: datetime) -> Daily:
    """Choose another deal of the same level. The old one goes back on the shelf."""
    if not _replace_deal(daily, now):
        raise PublishedError(f"The daily of {daily.date} is published, so it cannot change.")
    return get_or_schedule(daily.date, now)


def _replace_deal(daily: Daily, now: datetime) -> bool:
    """False if a browser has had the daily meanwhile."""
    seed = Seed.of_site(now)
    while True:
        # Another process may take the deal for another date. Then choose again.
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
    fresh = shelf.filter(daily=None).order_by("code").values_list("pk", flat=True)
    # One that careless play always wins makes a dull daily, so those go last.
    if unused := list(fresh.exclude(careless=1) or fresh):
        return Deal.objects.get(pk=unused[_seeded_hash(seed, day, instead_of) % len(unused)])
    used = shelf.order_by("daily__date")
    if not used.exists():
        raise NoDailyError(_NO_DEALS[level])
    # The oldest deal that has not come round yet is next. Those with new suits have no number.
    repeats_so_far = used.filter(number=None).count()
    return _with_new_suits(used[repeats_so_far % used.count()], seed)


def _with_new_suits(old: Deal, seed: Seed) -> Deal:
    """Once the shelf is spent, its deals come round again. No rule reads a suit, so proofs hold."""
    shelf_size = Deal.objects.filter(shelf=Deal.Shelf.DAILY).count()
    suits = {
        value: sorted(SUITS, key=lambda suit: _seeded_hash(seed, shelf_size, value, suit))
        for value in range(1, len(RANKS) + 1)
    }
    cards = tuple(card._replace(suit=suits[card.value].pop()) for card in old.engine_deal.cards)
    facts = ("verdict", "par", "level", "careless", "shelf")
    deal, _created = Deal.objects.update_or_create(
        rules=old.rules,
        code=str(engine.Deal(cards)),
        defaults={fact: getattr(old, fact) for fact in facts},
    )
    return deal


def _seeded_hash(seed: Seed, *parts: object) -> int:
    """A number that looks random, is the same in every process, and needs the seed to foresee."""
    message = " ".join(map(str, parts))
    return int.from_bytes(hmac.digest(seed.secret.encode(), message.encode(), "sha256"))
