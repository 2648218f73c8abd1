"""A task worker that loses no task, and leaves no litter.

The library's own leaves a killed task running for ever, and keeps every finished row.
"""

import threading
import time
from datetime import datetime, timedelta
from uuid import UUID

from django.db import Error, connection
from django.db.models import Q
from django.utils import timezone
from django_tasks import TaskResultStatus
from django_tasks_db.management.commands.db_worker import Worker
from django_tasks_db.models import DBTaskResult

BEAT = timedelta(seconds=2)
LEASE = timedelta(seconds=10)
"""A running task whose `started_at` has not been renewed for this long has lost its worker."""
MOST_ATTEMPTS = 5
KEPT = timedelta(minutes=10)
"""How long a finished task's row stays."""
_BATCH = 500


class KeepingWorker(Worker):
    _current: UUID | None = None

    def run_task(self, db_task_result: DBTaskResult) -> None:  # type: ignore[type-arg]
        self._current = db_task_result.id
        try:
            super().run_task(db_task_result)
        finally:
            self._current = None

    def start_keeping(self) -> None:
        """Tend the queue from a thread, which a search leaves free to run however long it takes."""
        threading.Thread(target=self._keep, name="keeper", daemon=True).start()

    def _keep(self) -> None:
        while self.running:
            try:
                tend(timezone.now(), self._current)
            except Error:
                # The worker's own loop reports an outage. The next beat tries again.
                connection.close()
            time.sleep(BEAT.total_seconds())


def tend(now: datetime, current: UUID | None = None) -> None:
    """Renew this worker's lease, retry what failed or was dropped, and forget what is old.

    Each step reads first, so that an idle worker never takes SQLite's write lock.
    """
    tasks = DBTaskResult.objects.order_by()
    if current:
        tasks.running().filter(pk=current).update(started_at=now)
    dropped = Q(status=TaskResultStatus.RUNNING, started_at__lt=now - LEASE)
    last_try = Q(**{f"worker_ids__{MOST_ATTEMPTS - 1}__isnull": False})
    _change(
        dropped & last_try,
        status=TaskResultStatus.FAILED,
        finished_at=now,
        traceback="Its worker ended each time that it ran, perhaps for lack of memory.",
    )
    failed = Q(status=TaskResultStatus.FAILED) & ~last_try
    _change(dropped | failed, status=TaskResultStatus.READY, finished_at=None)
    if old := _some(Q(finished_at__lt=now - KEPT)):
        tasks.filter(pk__in=old).delete()


def _change(which: Q, **changes: object) -> None:
    if found := _some(which):
        DBTaskResult.objects.filter(which, pk__in=found).update(**changes)


def _some(which: Q) -> list[UUID]:
    return list(DBTaskResult.objects.filter(which).order_by().values_list("pk", flat=True)[:_BATCH])
