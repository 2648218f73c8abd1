"""Moves SQLite's write-ahead log into the database, while nobody can write.

SQLite's own automatic checkpoint runs just after a commit, without the write lock. Before 3.51.3,
if another connection starts the log afresh at that instant, later commits can be left out of the
database: https://sqlite.org/wal.html#walresetbug. Our threads and the task worker could do that to
each other, so the settings turn automatic checkpoints off, and each process has this instead.

The log outgrows `SQLITE_LOG_BYTES` for as long as some request is always reading.
"""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.backends.base.base import BaseDatabaseWrapper

from kingtut.durability import SQLITE_SYNCS
from kingtut.environment import SQLITE_LOG_BYTES

POLL_SECONDS = 0.25


def on_connect(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if connection.vendor == "sqlite" and connection.alias == DEFAULT_DB_ALIAS:
        _start_once(Path(connection.settings_dict["NAME"]).resolve())


@cache
def _start_once(database: Path) -> None:
    threading.Thread(target=_watch, args=(database,), name="checkpoints", daemon=True).start()


def _watch(database: Path) -> None:
    """The file shrinks only at the first write after a checkpoint, so its size is not enough."""
    moved_up_to = None
    while True:
        time.sleep(POLL_SECONDS)
        # A checkpoint that fails loses nothing, and requests report a full disk or a held lock.
        with suppress(OSError, sqlite3.Error):
            log = Path(f"{database}-wal").stat()
            due = log.st_size > SQLITE_LOG_BYTES and log.st_mtime_ns != moved_up_to
            if due and checkpoint(database):
                moved_up_to = log.st_mtime_ns


def checkpoint(database: Path) -> bool:
    """Whether the whole log was moved. It stops at what a reader still needs, and delays none.

    It takes two connections, as one in a transaction may not checkpoint. The FULL mode would take
    the lock by itself, but goes ahead without it if it has to wait too long.
    """
    with _connect(database) as holder, _connect(database) as mover:
        mover.executescript(SQLITE_SYNCS)
        holder.execute("BEGIN IMMEDIATE")
        busy, logged, moved = mover.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not busy and moved == logged


def _connect(database: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.as_uri()}?mode=rw", uri=True, timeout=20))
