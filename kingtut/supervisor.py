"""Keeps a task worker running beside the web server."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
GRACE_SECONDS = 5


@contextmanager
def task_worker() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_supervise, args=(stopping,), name="supervisor")
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _supervise(stopping: threading.Event) -> None:
    command = [sys.executable, "-m", "kingtut", "worker", "--supervised"]
    while not stopping.is_set():
        # A session of its own keeps Ctrl-C from reaching it twice: from the terminal and from us.
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, cwd=settings.PACKAGE_DIR.parent, start_new_session=True
        ) as worker:
            while worker.poll() is None:
                if stopping.wait(POLL_SECONDS):
                    _stop(worker)
                    return
        logger.warning("The task worker ended with status %s. Starting another.", worker.returncode)


def _stop(worker: subprocess.Popen[bytes]) -> None:
    worker.terminate()
    try:
        worker.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        worker.kill()
