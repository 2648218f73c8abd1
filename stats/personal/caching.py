"""A player's tallies, at about the same cost however long the history is.

A long history's older results are tallied once, in a `Ledger`. A visit reads only the newer games,
and the few older ones that could have changed. The ledger's seal covers those, and which games are
older at all; where it does not match, everything is counted again.
"""

import hashlib
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count, Q, Sum
from django.utils import timezone

from games.models import Game, Player
from stats.personal.models import Ledger
from stats.personal.results import Result, Row, results_of, rows_of, with_kin
from stats.personal.tallies import Tally, add_results

LEFT_OUT = 30
"""The newest games stay out of a ledger, since they are the likeliest to be played on."""
MOST_NEWER = 150
MOST_WATCHED = 1000
SETTLING = timedelta(minutes=1)
"""A ledger ends at least this long ago, so a move made now always takes its game out of it."""


def tallies_of(player: Player, now: datetime) -> dict[str, Tally]:
    """The tallies of each rule set played, and the overall one. Empty before the first move."""
    ledger = Ledger.objects.filter(player=player).select_related("player").first()
    if ledger:
        older = player.games.filter(ended_at__lte=ledger.through)
        # Both come from an index alone. Reading any other column would visit every game.
        census = older.aggregate(count=Count("pk"), total=Sum("pk", default=0))
        rows = _loose_rows(ledger)
        results = results_of(rows, now)
        newer = [result for result in results if result.game.ended_at > ledger.through]
        seal = _seal(ledger, census["count"], census["total"], rows, results)
        if seal == ledger.seal and len(newer) <= MOST_NEWER:
            stored = {name: Tally(**values) for name, values in ledger.tallies.items()}
            return add_results(stored, newer)
        discard(player.pk)
    return _count_again(player, now)


def discard(player_id: int) -> None:
    Ledger.objects.filter(player=player_id).delete()


def on_game_saved(game: Game, created: bool, **kwargs: Any) -> None:
    """Moves that arrive late can change an older game and leave it older, which no seal sees."""
    if not created and game.ended_at <= timezone.now() - SETTLING:
        discard(game.player_id)


def on_players_merged(kept: Player, **kwargs: Any) -> None:
    discard(kept.pk)


def _count_again(player: Player, now: datetime) -> dict[str, Tally]:
    # Read first, so that a game which arrives during the count breaks the seal.
    times = list(player.games.values_list("ended_at", "pk"))
    rows = rows_of(player.games.all())
    results = results_of(rows, now)
    if len(results) <= MOST_NEWER:
        return add_results({}, results)

    through = min(results[-LEFT_OUT - 1].game.ended_at, now - SETTLING)
    older = [result for result in results if result.game.ended_at <= through]
    newer, tallies = results[len(older) :], add_results({}, older)
    watched = [result.game.pk for result in older if result.may_change]
    if len(newer) <= MOST_NEWER and len(watched) <= MOST_WATCHED:
        stored = {name: asdict(tally) for name, tally in tallies.items()}
        ledger = Ledger(player=player, through=through, tallies=stored, watched=watched)
        loose = _loose_rows(ledger)
        if set(loose) <= set(rows):
            ids = [pk for ended_at, pk in times if ended_at <= through]
            ledger.seal = _seal(ledger, len(ids), sum(ids), loose, results_of(loose, now))
            # A visit beside this one may have kept its own, or erased the player.
            with suppress(IntegrityError), transaction.atomic():
                ledger.save()
    return add_results(tallies, newer)


def _loose_rows(ledger: Ledger) -> list[Row]:
    newer = ledger.player.games.filter(ended_at__gt=ledger.through).values("pk")
    games = Game.objects.filter(Q(pk__in=newer) | Q(pk__in=ledger.watched))
    return rows_of(with_kin(ledger.player, games))


def _seal(ledger: Ledger, count: int, total: int, rows: list[Row], results: list[Result]) -> str:
    facts = (
        [field.name for field in fields(Tally)],
        f"{count} {total}",
        [row.pk for row in rows if row.ended_at <= ledger.through],
        [result for result in results if result.game.ended_at <= ledger.through],
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()
