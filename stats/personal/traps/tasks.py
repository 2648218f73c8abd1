"""Counts the traps in a player's latest games, a few games at a time so that others get their turn.

A queued task names its function by module and name, so moving one takes a migration.
"""

from django.db.models import Exists, OuterRef, Q
from django_tasks import TaskResultStatus, task

from games.analysis.queue import backend
from games.analysis.queue.priorities import Priority
from games.analysis.queue.searches import ASKED
from games.engine import Status
from games.models import Game, locks
from games.models.games import GameQuerySet
from games.solver.traps import TrapsMet, traps_met

LATEST = 300
AT_ONCE = 5


def latest_results(player_id: int) -> GameQuerySet:
    """The games whose traps count, the latest first.

    A retry from a review has been told its answer. A loss is left out while its deal is in play
    again, since its traps would be help with that game.
    """
    games = Game.objects.filter(player=player_id, played=True)
    won = Q(status=Status.WON)
    in_play = games.filter(~won, deal=OuterRef("deal"), moved_on=False)
    decided = games.filter(won | Q(~Exists(in_play), moved_on=True), parent=None)
    return decided.latest_first()[:LATEST]


def ask_for_count(player_id: int) -> bool:
    """See that a count is on its way. False if the queue has lately given up on one."""
    path = count_traps.module_path
    last = backend.latest_result(ASKED, Priority.TRAPS.value, path, first_argument=player_id)
    if last is None or last.status == TaskResultStatus.SUCCESSFUL:
        with locks.if_convenient():
            count_traps.enqueue(player_id)
        return True
    return last.status != TaskResultStatus.FAILED


@task(priority=Priority.TRAPS.value, queue_name=ASKED)
def count_traps(player_id: int) -> None:
    uncounted = [
        pk for pk, traps in latest_results(player_id).values_list("pk", "traps") if traps is None
    ]
    for game in Game.objects.filter(pk__in=uncounted[:AT_ONCE]).select_related("deal"):
        # One that is past the limits adds nothing to the share, and is not searched again.
        met = traps_met(game.replay()) or TrapsMet(0, 0)
        unchanged = Game.objects.filter(pk=game.pk, log=game.log)
        unchanged.update(traps=met.offered, traps_avoided=met.avoided)
    if uncounted[AT_ONCE:]:
        count_traps.enqueue(player_id)
