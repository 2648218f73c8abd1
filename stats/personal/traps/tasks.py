"""Counts the traps in a player's latest games, a few games at a time so that others get their turn.

A queued task names its function by module and name, so moving one takes a migration.
"""

from itertools import pairwise

from django.db.models import Exists, OuterRef, Q, Subquery
from django_tasks import TaskResultStatus, task

from games.analysis.queue import backend
from games.analysis.queue.priorities import Priority
from games.analysis.queue.searches import ASKED
from games.engine import Command, History, Status
from games.models import Game, locks
from games.models.games import GameQuerySet
from games.saving.sync import Meter
from games.solver.traps import TrapsMet, traps_met

LATEST = 300
AT_ONCE = 5


def latest_results(player_id: int) -> GameQuerySet:
    """Those of the player's latest games whose traps count, the latest first.

    Only the first try at a deal shows skill. An unwon one is left out while its deal is in play,
    since its traps would be help.
    """
    games = Game.objects.filter(player=player_id, played=True)
    tries = games.filter(deal=OuterRef("deal"))
    last_try = tries.latest_first()[:1]
    latest = games.filter(pk__in=games.latest_first().values("pk")[:LATEST]).alias(
        tried_before=Exists(tries.filter(started_at__lt=OuterRef("started_at"))),
        last_status=Subquery(last_try.values("status")),
        last_given_up=Subquery(last_try.values("moved_on")),
    )
    over = Q(status=Status.WON) | Q(last_status=Status.WON) | Q(last_given_up=True)
    return latest.filter(over, tried_before=False, parent=None).latest_first()


def ask_for_count(player_id: int, meter: Meter) -> bool:
    """See that a count is on its way. False if the queue has given up, or the limit is reached."""
    path = count_traps.module_path
    last = backend.latest_result(ASKED, Priority.TRAPS.value, path, first_argument=player_id)
    if last and last.status != TaskResultStatus.SUCCESSFUL:
        return not backend.is_given_up(last)
    if not meter.allows_search():
        return False
    with locks.if_convenient():
        count_traps.enqueue(player_id)
    return True


@task(priority=Priority.TRAPS.value, queue_name=ASKED)
def count_traps(player_id: int) -> None:
    uncounted = [
        pk for pk, traps in latest_results(player_id).values_list("pk", "traps") if traps is None
    ]
    for game in Game.objects.filter(pk__in=uncounted[:AT_ONCE]).select_related("deal"):
        history = game.replay()
        # Zero adds nothing to the share, and is not searched again.
        met = (None if _followed_hints(history) else traps_met(history)) or TrapsMet(0, 0)
        unchanged = Game.objects.filter(pk=game.pk, log=game.log)
        unchanged.update(traps=met.offered, traps_avoided=met.avoided)
    if uncounted[AT_ONCE:]:
        count_traps.enqueue(player_id)


def _followed_hints(game: History) -> bool:
    """A hint steers round the traps. The guide's, which an undo follows, comes too late to."""
    steps = pairwise(game.log)
    return any(one == Command.HINT and following != Command.UNDO for one, following in steps)
