"""Large imports on the task queue. A task takes one step and queues the next, so that imports take
turns, and a request from /solver/ waits for one batch at most.

A queued task names its function by module and name, so moving one takes a migration.
"""

from itertools import accumulate

from django.conf import settings
from django.db import transaction
from django.utils import translation
from django_tasks import TaskContext, task
from django_tasks.exceptions import TaskResultDoesNotExist

from games.analysis.queue import backend
from games.analysis.queue.priorities import Priority
from games.models import Player, locks
from games.players.language import active
from stats.personal.importing.reading import Export
from stats.personal.importing.steps import take_step
from stats.personal.models import Import, ImportBatch
from stats.personal.models.imports import pack


def start(player: Player, export: Export, name: str, digest: str) -> None:
    """Queue a file. If the player has sent it before, and it is unfinished, that one carries on."""
    packed = [pack(batch) for batch in export.batches]
    *firsts, total = accumulate(map(len, export.batches), initial=0)
    unplayed = export.unplayed
    # The lock makes the second request of a double tap wait for the first.
    with locks.one_player(player.pk):
        same_file = player.imports.filter(digest=digest)
        job = same_file.unfinished().first()
        if not job:
            same_file.delete()
            profile = pack(export.profile)
            job = player.imports.create(
                name=name, digest=digest, profile=profile, total=total, unplayed=unplayed
            )
            ImportBatch.objects.bulk_create(
                ImportBatch(job=job, first=first, games=games)
                for first, games in zip(firsts, packed, strict=True)
            )
        _queue_step(job.pk, active())


@task(priority=Priority.IMPORT.value, takes_context=True)
def import_step(context: TaskContext, job_id: int, language: str = settings.LANGUAGE_CODE) -> None:
    """`language` is that of the notes that the import leaves for its player."""
    # A task whose place has gone to another is a spare.
    ours = Import.objects.unfinished().filter(pk=job_id, task_id=context.task_result.id)
    if job := ours.first():
        with translation.override(language):
            take_step(job)
        with transaction.atomic():
            if ours.select_for_update().first():
                _queue_step(job_id, language)


def has_broken_down(job: Import) -> bool:
    """Whether the queue has given up on an unfinished import's task."""
    try:
        result = import_step.get_result(job.task_id)
    except TaskResultDoesNotExist:
        return True
    return backend.is_given_up(result)


def _queue_step(job_id: int, language: str) -> None:
    """The queue is in the same database, so a transaction covers both writes."""
    Import.objects.filter(pk=job_id).update(task_id=import_step.enqueue(job_id, language).id)
