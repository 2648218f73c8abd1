"""Keeps a restore or a transfer apart from the database's users, and one backup from another.

A lock is on an empty database beside what it guards, so it works even when that is damaged.
SQLite's locks can be shared, work on every system, and end with the process that holds them.
Release 1.0.0 takes no lock, so a server of that release goes unnoticed.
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
    lock = _lock_of(database.resolve(), timeout=WAIT_SECONDS)
    atexit.register(lock.close)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")


@contextmanager
def alone_with(database: Path) -> Iterator[None]:
    with closing(_lock_of(database.resolve(), timeout=0)) as lock:
        if not _take(lock):
            raise CommandError(
                f"A server, a worker or another command is using {database}. "
                "Stop it first. Nothing was changed."
            )
        yield


@contextmanager
def in_turn(path: Path) -> Iterator[None]:
    """Waits however long it takes, but a second at a time, so that Ctrl-C is heard."""
    lock_file(path).touch()  # If another user owns it, this error names it, unlike SQLite's.
    with closing(_lock_of(path, timeout=1)) as lock:
        while not _take(lock):
            pass
        yield


def _take(lock: sqlite3.Connection) -> bool:
    try:
        # Never committed. Without a write, a read-only file would seem to be locked.
        lock.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE; PRAGMA user_version=1")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def lock_file(path: Path) -> Path:
    return Path(f"{path}-lock")


def _lock_of(path: Path, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(lock_file(path), timeout=timeout, check_same_thread=False)
