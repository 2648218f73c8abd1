"""What a database holds, found without changing it. A problem is a clause, for a message."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

Migrations = Iterable[tuple[str, str]]
"""Each is an app's label and a name."""


def parts(file: Path) -> list[Path]:
    """The database, and the files that SQLite may keep beside it."""
    return [Path(f"{file}{suffix}") for suffix in ("", "-wal", "-shm")]


def read_only_uri(file: Path) -> str:
    return f"{file.resolve().as_uri()}?mode=ro"


def read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(read_only_uri(file), uri=True))


def damage(file: Path) -> str | None:
    """Why a file is not a sound database of any release."""
    if not file.is_file():
        return "there is no such file"
    try:
        with read_only(file) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return "it is damaged"
            ours = "SELECT 1 FROM sqlite_master WHERE name IN ('games_game', 'django_migrations')"
            if len(database.execute(ours).fetchall()) < 2:
                return "it is not a King Tut database"
    except sqlite3.Error as error:
        corrupt = error.sqlite_errorname.startswith("SQLITE_CORRUPT")
        return "it is damaged" if corrupt else str(error)
    return None


def size(file: Path) -> int:
    """In bytes, with what is still in its write-ahead log."""
    with read_only(file) as database:
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(sql).fetchone()[0])


def has_rows(file: Path, *tables: str) -> bool:
    with read_only(file) as database:
        present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        return any(
            database.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone()
            for name in present.intersection(tables)
        )


def history(file: Path) -> list[str]:
    """When each of its migrations was applied. Empty if that cannot be read."""
    try:
        with read_only(file) as database:
            rows = database.execute("SELECT applied FROM django_migrations ORDER BY id")
            return [applied for (applied,) in rows]
    except sqlite3.Error:
        return []


def site_of(file: Path) -> str | None:
    """The moment when the database was first set up, which it shares only with its own copies."""
    return next(iter(history(file)), None)


def migrations_in(file: Path) -> Migrations:
    with read_only(file) as database:
        return database.execute("SELECT app, name FROM django_migrations").fetchall()


def later_release(applied: Migrations) -> str | None:
    if unknown := set(applied) - _shipped():
        return f"it is from a later release of King Tut, with migration {'.'.join(min(unknown))}"
    return None


def earlier_release(applied: Migrations) -> str | None:
    if _shipped() - set(applied):
        return "it is from an earlier release, so run `kingtut migrate` on it first"
    return None


def _shipped() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).disk_migrations)
