"""The deals that New game hands out."""

import hashlib
import json
import random
from itertools import groupby
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Max, QuerySet
from django.utils import timezone

from games import engine
from games.deals import catalogue
from games.deals.grades import GRADES
from games.engine.deals import LAST_NUMBER
from games.interfaces.progress import progress
from games.models import Deal, Game, Player

FEED_SECONDS = 60
"""How long a process keeps the feed, and then how long an HTTP cache may. A page keeps it for up to
eight minutes more (`static/js/site/pool.js`), which makes the ten that an admin is promised."""
_FEED_KEY = "pool-feed"


class EncodedFeed(NamedTuple):
    body: bytes
    checksum: str


def load_catalogue(using: str = DEFAULT_DB_ALIAS) -> None:
    """Shelve every shipped deal that the database lacks. An admin's decisions are left alone."""
    deals = Deal.objects.using(using)
    shelved = set(deals.exclude(shelf="").values_list("rules", "number", "grade"))
    pooled = set(deals.filter(shelf=Deal.Shelf.POOL).values_list("rules", "number"))
    missing = [
        Deal(
            rules=proven.rules,
            code=str(proven.number),
            number=proven.number,
            verdict=Deal.Verdict.WINNABLE,
            par=proven.par or None,
            level=proven.level,
            grade=proven.grade or None,
            careless=proven.careless,
            shelf=Deal.Shelf.DAILY if proven.daily else Deal.Shelf.POOL,
        )
        for proven in catalogue.proven_deals()
        if (proven.rules, proven.number, proven.grade or None) not in shelved
        and not (proven.daily and (proven.rules, proven.number) in pooled)
    ]
    deals.bulk_create(
        missing,
        update_conflicts=True,
        unique_fields=["rules", "code"],
        update_fields=["verdict", "par", "level", "grade", "careless", "shelf"],
    )
    grade_added_deals(using)
    forget_feed()


def grade_added_deals(using: str = DEFAULT_DB_ALIAS) -> None:
    """A deal that an admin adds has not been ranked, so it goes in the middle of its level."""
    ungraded = Deal.objects.using(using).filter(shelf=Deal.Shelf.POOL, grade=None)
    for level, grades in GRADES.items():
        ungraded.filter(level=level).update(grade=grades[1])


def next_deal(rules: engine.Rules, wanted: str, player: Player | None) -> engine.Deal:
    """A deal of the kind that the `deals` setting names. The twin of `static/js/game/pool.js`."""
    code = None if wanted == "random" else _choose(_fitting(rules, wanted, player), player)
    if code is None:
        return engine.Deal.numbered(random.randint(1, LAST_NUMBER))
    return engine.Deal.parse(code)


def deals_had(player: Player | None) -> list[tuple[str, str]]:
    """The rules and code of each proven deal that a player has had, the longest ago first."""
    proven = Game.objects.of(player).exclude(deal__shelf="")
    return list(_longest_ago_first(proven).values_list("deal__rules", "deal__code"))


def _fitting(rules: engine.Rules, wanted: str, player: Player | None) -> list[QuerySet[Deal]]:
    """The deals that fit best, and then all that will do."""
    pool = Deal.objects.pool().filter(rules=rules.name)
    if wanted in Deal.Level.values:
        return [pool.filter(level=wanted)]
    grade = progress().grade(player, rules, timezone.now())
    near = pool.filter(grade__range=(grade - 1, grade + 1))
    return [pool.filter(grade=grade), near if near.exists() else pool]


def _choose(fitting: list[QuerySet[Deal]], player: Player | None) -> str | None:
    """A deal that is new to the player or, once all are used up, the one had longest ago."""
    if not player:
        return _any_of(fitting[0].filter(careless__gte=catalogue.WELCOMING)) or _any_of(fitting[-1])
    for deals in fitting:
        if unseen := _any_of(deals.exclude(pk__in=player.games.values("deal"))):
            return unseen
    had = _longest_ago_first(player.games.filter(deal__in=fitting[-1]))
    return had.values_list("deal__code", flat=True).first()


def _any_of(deals: QuerySet[Deal]) -> str | None:
    return deals.order_by("?").values_list("code", flat=True).first()


def _longest_ago_first(games: QuerySet[Game]) -> QuerySet[Game, Any]:
    """A row for each deal of these games, by when it was last played."""
    return games.values("deal").annotate(last_played=Max("ended_at")).order_by("last_played")


def feed() -> dict[str, Any]:
    """The pool for browsers: for each rule set and level, a step to the next number, then its par.

    Steps compress to half the size of the numbers themselves. The deals' grades are apart, under
    `grades`, where an open page of an earlier release does not look.
    """
    numbered = Deal.objects.pool().exclude(number=None).order_by("rules", "level", "number")
    rows = numbered.values_list("rules", "level", "number", "par", "grade")
    packed: dict[str, Any] = {"grades": {}}
    for (rules, level), deals in groupby(rows, lambda row: row[:2]):
        steps = packed.setdefault(rules, {}).setdefault(level, [])
        grades = packed["grades"].setdefault(rules, {}).setdefault(level, [])
        last = 0
        for _, _, number, par, grade in deals:
            steps += [(number or 0) - last, par or 0]
            grades.append(grade)
            last = number or 0
    return packed


def encoded_feed() -> EncodedFeed:
    """The feed as JSON. Every process gives the same checksum for the same pool."""
    encoded: EncodedFeed | None = cache.get(_FEED_KEY)
    if encoded is None:
        body = json.dumps(feed(), separators=(",", ":")).encode()
        encoded = EncodedFeed(body, hashlib.sha256(body).hexdigest()[:32])
        cache.set(_FEED_KEY, encoded, FEED_SECONDS)
    return encoded


def forget_feed() -> None:
    """Call it after changing the pool. Other processes follow within `FEED_SECONDS`."""
    cache.delete(_FEED_KEY)
