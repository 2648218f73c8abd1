import logging
import os
import sys
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import connection
from django.utils.crypto import get_random_string
from django_tasks_db.models import DBTaskResult

from games.analysis.queue.worker import KeepingWorker
from kingtut.server import outages

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
RETRY_SECONDS = 2
NICENESS = 5


class Command(BaseCommand):
    help = "Run queued searches and surveys. `serve` starts one worker; this adds another."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--supervised", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, supervised: bool, **options: Any) -> None:
        if supervised:
            threading.Thread(target=_exit_with_parent, daemon=True).start()
        if sys.platform != "win32":
            os.nice(NICENESS)  # Players' moves come before searches.
        worker = KeepingWorker(
            queue_names=["*"],
            excluded_queue_names=[],
            backend_name="default",
            worker_id=get_random_string(32),
            interval=POLL_SECONDS,
            batch=True,
            startup_delay=False,
            max_tasks=None,
        )
        worker.configure_signals()
        worker.start_keeping()
        logging.getLogger("django_tasks_db").setLevel(logging.ERROR)
        while worker.running:
            try:
                # The worker's own polling takes SQLite's write lock, which moves would wait for.
                if DBTaskResult.objects.ready().exists():
                    worker.run()
                time.sleep(POLL_SECONDS)
            except outages.ERRORS as error:
                logger.warning("The task worker is waiting: %s", outages.summary(error))
                connection.close()
                time.sleep(RETRY_SECONDS)


def _exit_with_parent() -> None:
    """Standard input is a pipe from the server, which closes however the server dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)
