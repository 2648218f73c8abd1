"""Ties the lives of the web server's other processes to its own."""

import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from kingtut.server import hosts

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
RESTART_SECONDS = 1
GRACE_SECONDS = 5


@contextmanager
def task_worker() -> Iterator[None]:
    """Keeps one task worker running for as long as the block does."""
    stopping = threading.Event()
    thread = threading.Thread(target=_supervise, args=(stopping,), name="supervisor")
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _supervise(stopping: threading.Event) -> None:
    # The worker must find this very package, even from a checkout that is not installed.
    command = [sys.executable, "-P", "-m", "kingtut", "worker", "--parent", str(os.getpid())]
    environment = os.environ.copy()
    if settings.BASE_DIR != settings.PACKAGE_DIR:
        paths = filter(None, [str(settings.BASE_DIR), os.environ.get("PYTHONPATH")])
        environment["PYTHONPATH"] = os.pathsep.join(paths)
    while True:
        # A session of its own keeps Ctrl-C from reaching it twice: from the terminal and from us.
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, env=environment, start_new_session=True
        ) as worker:
            while worker.poll() is None:
                if stopping.wait(POLL_SECONDS):
                    _stop(worker)
                    return
        if stopping.wait(RESTART_SECONDS):
            return
        logger.warning("The task worker ended with status %s. Starting another.", worker.returncode)


def _stop(worker: subprocess.Popen[bytes]) -> None:
    worker.terminate()
    try:
        worker.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        worker.kill()


async def each_second(asked: str, bound: str) -> None:
    """Uvicorn calls this in each web process, and first before that reads any request.

    A process of `--workers` imports it before Django is set up, so this module imports no model.
    """
    _stop_if_orphaned()
    hosts.allow_own(asked, bound)


def _stop_if_orphaned() -> None:
    """For each web process of `--workers`, which would otherwise hold the port for ever."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)
