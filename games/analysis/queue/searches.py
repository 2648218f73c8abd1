"""Asking the task worker about one deal or position, and seeing how that is going."""

from enum import StrEnum
from typing import Any

from django.db import transaction
from django_tasks import TaskResultStatus

from games.analysis.models import Search
from games.analysis.queue import backend
from games.analysis.queue.priorities import Priority
from games.analysis.queue.tasks import queue_sweep, search_deal, search_position
from games.models import Deal, Game
from games.saving.sync import Meter

ASKED = "asked"
"""The queue of searches that someone is waiting for. Its name is indexed, so a backlog is free."""
MAX_PLAYED_DEALS = 200
"""How many played deals may wait ahead of the surveys. A sweep finds the rest."""


class Progress(StrEnum):
    UNASKED = "unasked"
    """Or asked so long ago that the queue has forgotten."""
    WAITING = "waiting"
    ANSWERED = "answered"
    FAILED = "failed"


def ask(row: Deal | Search, priority: Priority, factor: int = 1) -> None:
    """Only a deal's search can have `factor` times the usual budget."""
    if isinstance(row, Deal):
        search_deal.using(queue_name=ASKED, priority=priority.value).enqueue(row.pk, factor)
    else:
        search_position.using(queue_name=ASKED, priority=priority.value).enqueue(row.pk)


def progress(row: Deal | Search, priority: Priority) -> Progress:
    """How the latest search for a row stands, among those at least this urgent."""
    path = (search_deal if isinstance(row, Deal) else search_position).module_path
    result = backend.latest_result(ASKED, priority.value, path, first_argument=row.pk)
    if result is None:
        return Progress.UNASKED
    if result.status == TaskResultStatus.SUCCESSFUL:
        return Progress.ANSWERED
    return Progress.FAILED if backend.is_given_up(result) else Progress.WAITING


def queued(priority: Priority) -> int:
    """How many searches a new one of this priority would wait for."""
    return backend.count_waiting(ASKED, priority.value)


def search_played_deal(game: Game, created: bool, meter: Meter | None, **kwargs: Any) -> None:
    """Statistics need the verdict and par of every deal that is played."""
    deal = game.deal
    lacks_par = deal.verdict == Deal.Verdict.WINNABLE and deal.rule_set.has_par and not deal.par
    if created and (lacks_par or deal.verdict == Deal.Verdict.UNSOLVED):
        transaction.on_commit(lambda: _enqueue_played_deal(game, meter), robust=True)


def _enqueue_played_deal(game: Game, meter: Meter | None) -> None:
    """A search that no address's limit has room for, an import's included, is left to the sweep."""
    deal_ids = [result.args[0] for result in backend.unfinished_results(Priority.PLAYED_DEAL.value)]
    if game.deal_id in deal_ids:
        return
    if len(deal_ids) < MAX_PLAYED_DEALS and meter and meter.allows_search():
        search_deal.enqueue(game.deal_id)
    else:
        queue_sweep(game.pk)
