"""Deleting players: those who ask to be erased, and those whom `prune` finds long gone.

A long history would hold SQLite's one write lock for seconds. So everything that anybody could
reach goes at once, and the games follow in batches.

A queued task names its function by module and name, so moving one takes a migration.
"""

from datetime import datetime

from django.db import models
from django.db.models import QuerySet
from django_tasks import task

from games.models import Deal, Game, Help, Player, PlayerKey, locks
from games.players import revocations
from games.signals import players_leaving

BATCH = 500
_HISTORY = (Game, Help)


@locks.several_players()
def erase(player: Player, now: datetime) -> None:
    """Delete a player for good. Each of their browsers is told when it next calls."""
    locks.lock(player.pk)
    revocations.revoke(player.keys.all(), now, erased=True)
    delete(Player.objects.filter(pk=player.pk))


def repeat_revocations() -> None:
    """Erase and unlink again whatever a restore has brought back."""
    for lost in revocations.undone():
        keys = PlayerKey.objects.filter(digest=lost.digest)
        with locks.several_players():
            if lost.erased:
                for player in Player.objects.filter(keys__in=keys):
                    erase(player, lost.when)
            keys.update_or_create(
                digest=lost.digest, defaults={"player": None, "revoked_at": lost.when}
            )


@locks.several_players()
def delete(players: QuerySet[Player]) -> list[int]:
    """Gives the ids of those who had more than a batch of games. A task will finish with them."""
    leaving = list(players.select_for_update())
    ids = [player.pk for player in leaving]
    players_leaving.send(Player, leaving=leaving)
    for link in Player._meta.get_fields():
        if isinstance(link, models.ManyToOneRel) and link.field.model not in _HISTORY:
            link.field.model._base_manager.filter(**{f"{link.field.name}__in": ids}).delete()
    if _delete_batch(ids):
        return []
    finish_deleting.enqueue(ids)
    return ids


@task
def finish_deleting(ids: list[int]) -> None:
    finished = False
    while not finished:
        with locks.taking_turns(), locks.several_players():
            finished = _delete_batch(ids)


def _delete_batch(ids: list[int]) -> bool:
    """Some games or help, with the pasted deals that nothing else needs. Last, the players."""
    players = Player.objects.filter(pk__in=ids)
    list(players.select_for_update().values_list("pk"))
    for model in _HISTORY:
        batch = dict(model.objects.filter(player__in=ids).values_list("pk", "deal")[:BATCH])
        model.objects.filter(pk__in=batch).delete()
        Deal.objects.delete_unneeded(sorted(set(batch.values())))
        if len(batch) == BATCH:
            return False
    players.delete()
    return True
