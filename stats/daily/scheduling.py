"""Gives each daily its deal. The first choice is stored, so every process agrees on it."""

import hmac
from contextlib import suppress
from datetime import date, datetime
from itertools import product

from django.db import IntegrityError, transaction
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import engine
from games.deals.dailies import Kind, level_on, rules_on, title_of
from games.engine.cards import RANKS, SUITS
from games.models import Deal
from games.saving.dates import oldest_today
from stats.daily import dates
from stats.daily.models import Daily, Seed


class NoDailyError(Exception):
    """A date has no deal to give. The message says why."""


class EmptyShelfError(NoDailyError):
    """Every deal that would do has been withdrawn. The other kinds may still have theirs."""


class PublishedError(Exception):
    """A browser could have this daily, so it can no longer change."""


def hand_out(day: date, kind: Kind, now: datetime) -> Daily:
    """One daily, for a browser. From here on it never changes."""
    if day > dates.last_published(now):
        raise NoDailyError(_("That daily has not been dealt yet."))
    while not (daily := get_or_schedule(day, kind, now)).handed_out:
        if daily.deal.withdrawn:
            _replace_deal(daily, now)
        else:
            Daily.objects.filter(pk=daily.pk, deal=daily.deal).update(handed_out=True)
    return daily


def hand_out_days(first: date, last: date, now: datetime) -> list[Daily]:
    """Every daily of some dates. Once they have been handed out, it takes one query."""
    stored = Daily.objects.published(now).between(first, last).filter(handed_out=True)
    known = {(daily.date, daily.kind): daily for daily in stored.select_related("deal")}
    dailies = []
    for day, kind in product(dates.span(first, last), Kind):
        with suppress(EmptyShelfError):
            dailies.append(known.get((day, kind)) or hand_out(day, kind, now))
    return dailies


def get_or_schedule(day: date, kind: Kind, now: datetime) -> Daily:
    """One daily, published or not."""
    while not (daily := Daily.objects.select_related("deal").filter(date=day, kind=kind).first()):
        seed = Seed.of_site(now)
        if day < seed.first_day:
            # Translators: a date such as "13 February 2031", in Django's format letters.
            first_day = date_format(seed.first_day, _("j F Y"))
            raise NoDailyError(_("The dailies here begin on %(date)s.") % {"date": first_day})
        # Another process may take the date, or the deal for another date. Then look again.
        with suppress(IntegrityError), transaction.atomic():
            Daily.objects.create(date=day, kind=kind, deal=_choose(seed, day, kind))
    return daily


def schedule_ahead(days: int, now: datetime) -> set[str]:
    """Deal the dates that are not over, so that an admin can look before players do.

    Returns the reasons why any daily is left without a deal.
    """
    today = oldest_today(now)
    last = today + days * dates.DAY
    known = set(Daily.objects.between(today, last).values_list("date", "kind"))
    reasons = set()
    for day, kind in product(dates.span(today, last), Kind):
        try:
            if (day, kind) not in known:
                get_or_schedule(day, kind, now)
        except NoDailyError as error:
            reasons.add(str(error))
    return reasons


def swap(daily: Daily, now: datetime) -> Daily:
    """Choose another deal of the same rules and level. The old one goes back on the shelf."""
    if not _replace_deal(daily, now):
        raise PublishedError(f"The {daily} is published, so it cannot change.")
    return get_or_schedule(daily.date, Kind(daily.kind), now)


def _replace_deal(daily: Daily, now: datetime) -> bool:
    """False if a browser has had the daily meanwhile."""
    seed = Seed.of_site(now)
    while True:
        # Another process may take the deal for another date. Then choose again.
        with suppress(IntegrityError), transaction.atomic():
            deal = _choose(seed, daily.date, Kind(daily.kind), instead_of=daily.deal.code)
            return bool(Daily.objects.filter(pk=daily.pk, handed_out=False).update(deal=deal))


def _choose(seed: Seed, day: date, kind: Kind, instead_of: str = "") -> Deal:
    rules = rules_on(day, kind)
    shelf = Deal.objects.filter(
        shelf=Deal.Shelf.DAILY,
        rules=rules.name,
        level=level_on(day, kind),
        verdict=Deal.Verdict.WINNABLE,
        withdrawn=False,
    )
    fresh = shelf.filter(daily=None).order_by("code").values_list("pk", flat=True)
    # One that careless play always wins makes a dull daily, so those go last.
    if unused := list(fresh.exclude(careless=1) or fresh):
        return Deal.objects.get(pk=unused[_seeded_hash(seed, day, instead_of) % len(unused)])
    used = shelf.order_by("daily__date")
    if not used.exists():
        message = _("This site has run out of deals for its %(game)s daily.")
        raise EmptyShelfError(message % {"game": title_of(rules)})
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
