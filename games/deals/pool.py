"""The deals that New game hands out."""

import random
from itertools import groupby

from django.db import DEFAULT_DB_ALIAS

from games import engine
from games.deals import catalogue
from games.engine.deals import LAST_NUMBER
from games.models import Deal, Player


def load_catalogue(using: str = DEFAULT_DB_ALIAS) -> None:
    """Shelve every shipped deal that the database lacks. An admin's decisions are left alone."""
    deals = Deal.objects.using(using)
    shelved = set(deals.exclude(shelf="").values_list("rules", "number"))
    missing = [
        Deal(
            rules=entry.rules,
            code=str(entry.number),
            number=entry.number,
            verdict=Deal.Verdict.WINNABLE,
            par=entry.par,
            level=entry.level,
            careless=entry.careless,
            shelf=Deal.Shelf.DAILY if entry.daily else Deal.Shelf.POOL,
        )
        for entry in catalogue.entries()
        if (entry.rules, entry.number) not in shelved
    ]
    deals.bulk_create(
        missing,
        update_conflicts=True,
        unique_fields=["rules", "code"],
        update_fields=["verdict", "par", "level", "careless", "shelf"],
    )


def next_deal(rules: engine.Rules, wanted: str, player: Player | None) -> engine.Deal:
    """A deal of the kind that the `deals` setting names, and new to the player if one is left."""
    if wanted != "random":
        pool = Deal.objects.pool().filter(rules=rules.name)
        if wanted in Deal.Level.values:
            pool = pool.filter(level=wanted)
        if player:
            best = pool.exclude(pk__in=player.games.values("deal"))
        else:
            best = pool.filter(careless__gte=catalogue.WELCOMING)
        for deals in (best, pool):
            if code := deals.order_by("?").values_list("code", flat=True).first():
                return engine.Deal.parse(code)
    return engine.Deal.numbered(random.randint(1, LAST_NUMBER))


def feed() -> dict[str, dict[str, list[int]]]:
    """The pool for browsers: for each rule set and level, a step to the next number, then its par.

    Steps compress to half the size of the numbers themselves.
    """
    numbered = Deal.objects.pool().exclude(number=None).order_by("rules", "level", "number")
    rows = numbered.values_list("rules", "level", "number", "par")
    packed: dict[str, dict[str, list[int]]] = {}
    for (rules, level), deals in groupby(rows, lambda row: row[:2]):
        steps, last = packed.setdefault(rules, {}).setdefault(level, []), 0
        for _, _, number, par in deals:
            steps += [(number or 0) - last, par or 0]
            last = number or 0
    return packed
