"""Keeps a restore or a transfer apart from the processes that use the SQLite database.

The lock is on an empty database beside it, so it still works when the real one is damaged. SQLite's
locks can be shared, work on every system, and end with the process that holds them.
"""

import atexit
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS
from django.db.backends.base.base import BaseDatabaseWrapper

WAIT_SECONDS = 60
"""How long a process that starts during a restore waits for its end."""


def on_connect(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if connection.vendor == "sqlite" and connection.alias == DEFAULT_DB_ALIAS:
        _share_until_exit(Path(connection.settings_dict["NAME"]))


@cache
def _share_until_exit(database: Path) -> None:
    lock = _lock_of(database, timeout=WAIT_SECONDS)
    atexit.register(lock.close)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")


@contextmanager
def alone_with(database: Path) -> Iterator[None]:
    with closing(_lock_of(database, timeout=0)) as lock:
        try:
            # Never committed. Without a write, a read-only file would seem to be locked.
            lock.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE; PRAGMA user_version=1")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CommandError(
                f"A server, a worker or another command is using {database}. "
                "Stop it first. Nothing was changed."
            ) from None
        yield


def _lock_of(database: Path, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(f"{database.resolve()}-lock", timeout=timeout, check_same_thread=False)
