"""Whether each part of the site is well, and what to do when it is not."""

import shutil
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.template.defaultfilters import filesizeformat, pluralize
from django.utils.timesince import timesince

from games.analysis.queue import backend
from games.analysis.queue.worker import last_heartbeat
from kingtut.home.errors import RecentError
from kingtut.server.backups import copying, failures, schedule
from kingtut.server.backups.folder import Kind

WORKER_SILENCE = timedelta(seconds=30)
"""Longer than a heartbeat may wait for SQLite's write lock."""
QUEUE_WAIT = timedelta(minutes=10)
BACKUP_AGE = 2 * schedule.INTERVAL
SPARE_BYTES = 2**30
ERROR_AGE = timedelta(days=1)


class Check(NamedTuple):
    name: str
    summary: str
    advice: str = ""
    """What to do. Only a part that is not well has any."""
    command: str = ""
    known: bool = True


def worker(tasks: backend.Census, now: datetime) -> Check:
    # A worker on another machine leaves no heartbeat here, but renews the lease on its task.
    if tasks.running:
        return Check("Worker", f"Running {_count(tasks.running, 'task')}.")
    heard = last_heartbeat()
    if heard and now - heard < WORKER_SILENCE:
        return Check("Worker", "Ready for work.")
    return Check(
        "Worker",
        f"Last heard from {_ago(heard, now)}." if heard else "None has run on this machine.",
        "Searches, surveys and large imports wait for it. Restart the server, or start one:",
        "kingtut worker",
    )


def queue(tasks: backend.Census, now: datetime) -> Check:
    waiting = f"{_count(tasks.waiting, 'task')} waiting" if tasks.waiting else "Nothing is waiting"
    if tasks.waiting_since and now - tasks.waiting_since > QUEUE_WAIT:
        return Check(
            "Queue",
            f"{waiting}, the oldest for {timesince(tasks.waiting_since, now, depth=1)}.",
            "If the worker is well, it has more than it can do. Add another:",
            "kingtut worker",
        )
    if tasks.failed:
        return Check(
            "Queue",
            f"{_count(tasks.failed, 'task')} failed {backend.MAX_ATTEMPTS} times. {waiting}.",
            "Read the cause under Records, in Task Results. Then ask for the work again.",
        )
    return Check("Queue", f"{waiting}.")


def backup(now: datetime) -> Check:
    if connection.vendor != "sqlite":
        summary = "PostgreSQL is backed up with pg_dump, and this page cannot see when that ran."
        return Check("Backup", summary, known=False)
    last = schedule.last_backup(now)
    summary = f"The last was made {_ago(last.made, now)}." if last else "None has been made yet."
    if failures.latest_failed(Kind.DAILY):
        advice = "The server keeps trying, and keeps the older ones. For the cause, run:"
        return Check("Backup", f"The daily backup failed. {summary}", advice, "kingtut backup")
    if failures.latest_failed(Kind.MANUAL):
        advice = "Run it again for the cause, with the same file or folder if you named one:"
        return Check("Backup", f"Your own backup failed. {summary}", advice, "kingtut backup")
    if last and now - last.made > BACKUP_AGE:
        advice = "Only kingtut serve makes them by itself. Restart that, or make one now:"
        return Check("Backup", summary, advice, "kingtut backup")
    return Check("Backup", summary if last else "None yet. The first follows the first game.")


def disk() -> Check:
    if connection.vendor == "sqlite":
        database = copying.live_file()
        folder, size = database.parent, database.stat().st_size
        detail = f"The database takes {filesizeformat(size)}."
    else:
        folder, size = Path(settings.DATA_DIR), 0
        detail = "That is the data folder’s disk, which may not be PostgreSQL’s."
    usage = shutil.disk_usage(folder)
    summary = f"{filesizeformat(usage.free)} free of {filesizeformat(usage.total)}. {detail}"
    # A backup needs room for a second database.
    if usage.free >= size + SPARE_BYTES:
        return Check("Disk", summary)
    return Check("Disk", summary, f"Make room in {folder}: move old backups off it, or enlarge it.")


def errors(recent: Sequence[RecentError], now: datetime) -> Check:
    new = [error for error in recent if now - error.at < ERROR_AGE]
    if not new:
        return Check("Errors", "None in the last 24 hours.")
    return Check(
        "Errors",
        f"{_count(len(new), 'kind')} in the last 24 hours, the latest {_ago(new[0].at, now)}.",
        "Read them below. One with a traceback is likely a bug, so report it. "
        "For one without, check the part that it names.",
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{pluralize(number)}"


def _ago(then: datetime, now: datetime) -> str:
    if now - then < timedelta(minutes=1):
        return "under a minute ago"
    return f"{timesince(then, now, depth=1)} ago"
