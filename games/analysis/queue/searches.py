"""Asking the task worker about one deal, and seeing how that is going."""

from enum import StrEnum
from typing import Any

from django.db import transaction
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult, DBTaskResultQuerySet

from games.analysis.queue.tasks import Priority, queue_sweep, search_deal
from games.analysis.queue.worker import MOST_ATTEMPTS
from games.models import Deal, Game

ASKED = "asked"
"""The queue of searches that someone is waiting for. Its name is indexed, so a backlog is free."""
MOST_PLAYED = 20
"""How many played deals may wait ahead of the surveys. A sweep finds the rest."""


class Progress(StrEnum):
    UNASKED = "unasked"
    """Or asked so long ago that the queue has forgotten."""
    WAITING = "waiting"
    ANSWERED = "answered"
    FAILED = "failed"


def ask(deal: Deal, priority: Priority, factor: int = 1) -> None:
    search_deal.using(queue_name=ASKED, priority=priority.value).enqueue(deal.pk, factor)


def progress(deal: Deal, priority: Priority) -> Progress:
    """How the latest search of a deal stands, among those at least this urgent."""
    task = _asked(priority).filter(args_kwargs__args__0=deal.pk).order_by("enqueued_at").last()
    if task is None:
        return Progress.UNASKED
    if task.status == TaskResultStatus.SUCCESSFUL:
        return Progress.ANSWERED
    if task.status == TaskResultStatus.FAILED and len(task.worker_ids) >= MOST_ATTEMPTS:
        return Progress.FAILED
    return Progress.WAITING


def queued(priority: Priority) -> int:
    """How many searches a new one of this priority would wait for."""
    return _asked(priority).ready().count()


def _asked(priority: Priority) -> DBTaskResultQuerySet:
    return DBTaskResult.objects.filter(queue_name=ASKED, priority__gte=priority.value)


def notice_game(game: Game, created: bool, **kwargs: Any) -> None:
    """Statistics need the verdict and par of every deal that is played."""
    deal = game.deal
    lacks_par = deal.verdict == Deal.Verdict.WINNABLE and deal.par is None
    if created and (lacks_par or deal.verdict == Deal.Verdict.UNSOLVED):
        transaction.on_commit(lambda: _queue_played(game), robust=True)


def _queue_played(game: Game) -> None:
    unfinished = DBTaskResult.objects.filter(
        status__in=[TaskResultStatus.READY, TaskResultStatus.RUNNING],
        priority=Priority.PLAYED_DEAL.value,
    )
    deals = [call["args"][0] for call in unfinished.values_list("args_kwargs", flat=True)]
    if game.deal_id in deals:
        return
    if len(deals) < MOST_PLAYED:
        search_deal.enqueue(game.deal_id)
    else:
        queue_sweep(game.pk)
