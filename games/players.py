"""Joining two players, and forgetting one."""

from datetime import datetime

from django.db import transaction

from games.models import Game, Player
from games.signals import players_merged
from games.sync import Submission, store_or_fork


@transaction.atomic
def merge(one: Player, other: Player) -> Player:
    """Give the older of two players the games and keys of both, and return it."""
    found = list(
        Player.objects.select_for_update().filter(pk__in=[one.pk, other.pk]).order_by("pk")
    )
    if len(found) < 2:
        # The same player twice, or a request beside this one has merged them already.
        return found[0]
    kept, gone = found
    shared = gone.games.filter(uuid__in=kept.games.values("uuid"))
    Game.objects.filter(player=gone).exclude(pk__in=shared).update(player=kept)
    for game in gone.games.select_related("deal"):
        store_or_fork(kept, Submission.of(game), game.received_at)
    gone.keys.update(player=kept)
    players_merged.send(Player, kept=kept, gone=gone)
    gone.delete()
    return kept


@transaction.atomic
def erase(player: Player, now: datetime) -> None:
    """Delete a player and every game. Each of its browsers is told when it next calls."""
    player.keys.update(player=None, revoked_at=now)
    player.delete()
