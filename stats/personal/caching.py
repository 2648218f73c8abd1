"""A player's tallies, at about the same cost however long the history is.

A `TallyCache` holds the tallies of the results up to a cutoff. A visit reads only the games since
then, and the few older ones that could have changed. If those older ones no longer give the stored
checksum, everything is counted again. `receivers` deals with the changes that the checksum misses.
"""

import hashlib
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Count, Q, Sum

from games.models import Game, Player, locks
from stats.personal.models import TallyCache
from stats.personal.results import FamilyResult, GameRow, results_of, rows_of, with_related_games
from stats.personal.tallies import Tally, add_results

NEWEST_UNCACHED = 30
"""The newest results stay out of a cache, since their games are the likeliest to be played on."""
MAX_UNCACHED = 150
"""With more results than this outside the cache, a new cache is made."""
MAX_CHANGEABLE = 1000
"""With more older results than this that may yet change, a cache would save too little."""


def tallies_of(player: Player, now: datetime) -> dict[str, Tally]:
    """The tallies of each rule set played, and the overall one. Empty before the first move."""
    cache = TallyCache.objects.filter(player=player).select_related("player").first()
    if cache:
        tallies = _count_from(cache)
        if tallies is not None:
            return tallies
        with locks.if_convenient():
            discard(player.pk)
    return _recount(player, now)


def discard(player_id: int) -> None:
    TallyCache.objects.filter(player=player_id).delete()


def latest_cutoff(now: datetime) -> datetime:
    """A cutoff is a little in the past, so that a move made just now is always after it."""
    return now - timedelta(minutes=1)


def _count_from(cache: TallyCache) -> dict[str, Tally] | None:
    """The cached tallies plus the results since. None if the cache is wrong or too far behind."""
    older_games = cache.player.games.filter(ended_at__lte=cache.cutoff)
    # Both come from an index alone. Reading any other column would visit every game.
    ids = older_games.aggregate(count=Count("pk"), sum=Sum("pk", default=0))
    rows = _rows_to_reread(cache)
    older, newer = _split(results_of(rows), cache.cutoff)
    if len(newer) > MAX_UNCACHED:
        return None
    if cache.checksum != _checksum(cache.cutoff, ids["count"], int(ids["sum"]), rows, older):
        return None
    cached = {name: Tally(**values) for name, values in cache.tallies.items()}
    return add_results(cached, newer)


def _recount(player: Player, now: datetime) -> dict[str, Tally]:
    """Count every game, and cache the older results of a long history."""
    # Read before the games, so that one which arrives in between makes the checksum fail.
    end_times = dict(player.games.values_list("pk", "ended_at"))
    rows = rows_of(Game.objects.of(player))
    results = results_of(rows)
    if len(results) <= MAX_UNCACHED:
        return add_results({}, results)

    last_to_cache = results[-NEWEST_UNCACHED - 1]
    cutoff = min(last_to_cache.at, latest_cutoff(now))
    older, newer = _split(results, cutoff)
    tallies = add_results({}, older)
    changeable = [result for result in older if result.may_change]
    # These were last played before the cutoff, and given up after it.
    changeable += [result for result in newer if result.game.ended_at <= cutoff]
    cache = TallyCache(
        player=player,
        cutoff=cutoff,
        tallies={name: asdict(tally) for name, tally in tallies.items()},
        changeable_games=[result.game.pk for result in changeable],
    )
    if len(newer) <= MAX_UNCACHED and len(cache.changeable_games) <= MAX_CHANGEABLE:
        older_ids = [pk for pk, ended_at in end_times.items() if ended_at <= cutoff]
        _save(cache, older_ids, rows)
    return add_results(tallies, newer)


def _save(cache: TallyCache, older_ids: list[int], counted: list[GameRow]) -> None:
    """Store a new cache with its checksum, unless a game has changed since it was counted."""
    rows = _rows_to_reread(cache)
    if not set(rows).issubset(counted):
        return
    older, _newer = _split(results_of(rows), cache.cutoff)
    cache.checksum = _checksum(cache.cutoff, len(older_ids), sum(older_ids), rows, older)
    # Another request may have just stored its own cache, or erased the player.
    with locks.if_convenient(), suppress(IntegrityError), transaction.atomic():
        cache.save()


def _rows_to_reread(cache: TallyCache) -> list[GameRow]:
    """The games after the cutoff, the changeable ones before it, and those related to either."""
    newer = cache.player.games.filter(ended_at__gt=cache.cutoff).values("pk")
    games = Game.objects.filter(Q(pk__in=newer) | Q(pk__in=cache.changeable_games))
    return rows_of(with_related_games(cache.player, games))


def _split(
    results: list[FamilyResult], cutoff: datetime
) -> tuple[list[FamilyResult], list[FamilyResult]]:
    """The results up to the cutoff, and those after it."""
    older = [result for result in results if result.at <= cutoff]
    newer = [result for result in results if result.at > cutoff]
    return older, newer


def _checksum(
    cutoff: datetime,
    id_count: int,
    id_sum: int,
    reread_rows: list[GameRow],
    older_results: list[FamilyResult],
) -> str:
    """A hash of what the cached tallies depend on.

    The reprs hold class and field names, so a release that changes those ignores earlier caches.
    """
    inputs = (
        [field.name for field in fields(Tally)],
        # These change when a game before the cutoff is added, or is played on and so leaves.
        (id_count, id_sum),
        # These change when a new game is related to an older one, as a retry is.
        [row.pk for row in reread_rows if row.ended_at <= cutoff],
        # These change when a game is given up, or the solver gives a verdict.
        older_results,
    )
    return hashlib.sha256(repr(inputs).encode()).hexdigest()
