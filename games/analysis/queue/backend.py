"""Everything that reads or writes django-tasks-db's own model, which it does not document.

Its public side can enqueue a task, and fetch one by id. It cannot list what is waiting, retry a
task, or notice that a worker has died, and `prune_db_task_results` counts in whole days and always
takes SQLite's write lock. Check this module before raising the version that pyproject.toml allows.
"""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple, cast
from uuid import UUID

from django.db.models import Case, Count, Min, Q, When
from django_tasks import TaskResult, TaskResultStatus
from django_tasks_db.models import DBTaskResult

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
"""A running task whose lease has not been renewed for this long has lost its worker."""
MAX_ATTEMPTS = 5
KEEP_FINISHED_FOR = timedelta(minutes=10)
_BATCH = 500
# Each attempt adds its worker's id to this list.
_OUT_OF_ATTEMPTS = Q(**{f"worker_ids__{MAX_ATTEMPTS - 1}__isnull": False})


class Census(NamedTuple):
    waiting: int
    waiting_since: datetime | None
    running: int
    """Only those whose worker is alive."""
    failed: int
    """Only those that will not be tried again."""


def census(now: datetime) -> Census:
    # A task that was put off has waited only since it fell due.
    due = Case(When(run_after__lte=now, then="run_after"), default="enqueued_at")
    waiting = DBTaskResult.objects.ready().aggregate(waiting=Count("pk"), waiting_since=Min(due))
    running = DBTaskResult.objects.running().filter(started_at__gte=now - LEASE)
    failed = DBTaskResult.objects.failed().filter(_OUT_OF_ATTEMPTS)
    return Census(**waiting, running=running.count(), failed=failed.count())


def any_waiting() -> bool:
    return DBTaskResult.objects.ready().exists()


def count_waiting(queue: str, min_priority: int) -> int:
    return DBTaskResult.objects.ready().filter(queue_name=queue, priority__gte=min_priority).count()


def latest_result(
    queue: str, min_priority: int, module_path: str, first_argument: int
) -> TaskResult[None] | None:
    tasks = DBTaskResult.objects.filter(
        queue_name=queue,
        priority__gte=min_priority,
        task_path=module_path,
        args_kwargs__args__0=first_argument,
    )
    latest = tasks.order_by("enqueued_at").last()
    return _result(latest) if latest else None


def waiting_results(module_path: str) -> list[TaskResult[None]]:
    """Those that are put off until later too."""
    tasks = DBTaskResult.objects.filter(status=TaskResultStatus.READY, task_path=module_path)
    return [_result(task) for task in tasks]


def unfinished_results(priority: int) -> list[TaskResult[None]]:
    unfinished = [TaskResultStatus.READY, TaskResultStatus.RUNNING]
    tasks = DBTaskResult.objects.filter(status__in=unfinished, priority=priority)
    return [_result(task) for task in tasks]


def is_given_up(result: TaskResult[None]) -> bool:
    """Whether a task has failed, and will not be tried again."""
    return result.status == TaskResultStatus.FAILED and result.attempts >= MAX_ATTEMPTS


def renew_lease(task_id: str, now: datetime) -> None:
    DBTaskResult.objects.running().filter(pk=task_id).update(started_at=now)


def retry_failed(now: datetime) -> None:
    """Queue again each task that raised or lost its worker, unless it is out of attempts."""
    expired = Q(status=TaskResultStatus.RUNNING, started_at__lt=now - LEASE)
    cause = "Its worker ended each time that it ran, perhaps for lack of memory."
    if _update(
        expired & _OUT_OF_ATTEMPTS, status=TaskResultStatus.FAILED, finished_at=now, traceback=cause
    ):
        # The library logs only a task that raised, and the row is soon deleted.
        logger.error("A task was given up. %s", cause)
    failed = Q(status=TaskResultStatus.FAILED) & ~_OUT_OF_ATTEMPTS
    _update(expired | failed, status=TaskResultStatus.READY, finished_at=None)


def delete_finished(now: datetime) -> None:
    if ids := _batch_of_ids(Q(finished_at__lt=now - KEEP_FINISHED_FOR)):
        DBTaskResult.objects.filter(pk__in=ids).delete()


def _result(task: DBTaskResult[..., None]) -> TaskResult[None]:
    """The library annotates it with the class of Django 6."""
    return cast(TaskResult[None], task.task_result)


def _update(condition: Q, **changes: object) -> int:
    ids = _batch_of_ids(condition)
    return DBTaskResult.objects.filter(condition, pk__in=ids).update(**changes) if ids else 0


def _batch_of_ids(condition: Q) -> list[UUID]:
    """Read before each write, since even a write that matches nothing takes SQLite's lock."""
    tasks = DBTaskResult.objects.filter(condition).order_by()
    return list(tasks.values_list("pk", flat=True)[:_BATCH])
