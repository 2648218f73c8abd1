"""Deleting players: those who ask to be erased, and those whom `prune` finds long gone.

A long history would hold SQLite's one write lock for seconds. So everything that anybody could
reach goes at once, and the games follow in batches.

A queued task names its function by module and name, so moving one takes a migration.
"""

from datetime import datetime

from django.db import models
from django.db.models import QuerySet
from django_tasks import task

from games.models import Deal, Game, Player, locks
from games.players import journal

BATCH = 500


@locks.several_players()
def erase(player: Player, now: datetime) -> None:
    """Delete a player for good. Each of their browsers is told when it next calls."""
    locks.lock(player.pk)
    journal.revoke(player.keys.all(), journal.Change.ERASED, now)
    if unfinished := delete(Player.objects.filter(pk=player.pk)):
        finish_deleting.enqueue(unfinished)


@locks.several_players()
def delete(players: QuerySet[Player]) -> list[int]:
    """If they had more than a batch of games, gives their ids, for `delete_more`."""
    ids = list(players.select_for_update().values_list("pk", flat=True))
    for link in Player._meta.get_fields():
        if isinstance(link, models.ManyToOneRel) and link.field.model is not Game:
            link.field.model._base_manager.filter(**{f"{link.field.name}__in": ids}).delete()
    return [] if _delete_batch(ids) else ids


@task
def finish_deleting(ids: list[int]) -> None:
    """One batch a task, so that whoever waits for the solver gets a turn."""
    if not delete_more(ids):
        finish_deleting.enqueue(ids)


def delete_more(ids: list[int]) -> bool:
    """Whether that was the last of them."""
    with locks.taking_turns(), locks.several_players():
        return _delete_batch(ids)


def _delete_batch(ids: list[int]) -> bool:
    """Some games, with the pasted deals that nothing else needs. Last, the players."""
    players = Player.objects.filter(pk__in=ids)
    list(players.select_for_update().values_list("pk"))
    batch = dict(Game.objects.filter(player__in=ids).values_list("pk", "deal")[:BATCH])
    Game.objects.filter(pk__in=batch).delete()
    Deal.objects.delete_unneeded(sorted(set(batch.values())))
    if len(batch) == BATCH:
        return False
    players.delete()
    return True
