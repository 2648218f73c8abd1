"""Copies of the SQLite database, made through SQLite so that a live one copies consistently."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.template.defaultfilters import filesizeformat

from kingtut import durability
from kingtut.environment import SQLITE_LOG_BYTES
from kingtut.server import inspection, occupancy
from kingtut.server.backups import folder

DRAFT_PREFIX = ".kingtut-draft-"
SPARE_BYTES = 2 * SQLITE_LOG_BYTES
"""What a backup leaves free, so that moves can still be saved."""


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. With PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def room_lacking(place: Path) -> int:
    """How many more bytes must be free in that folder for a backup."""
    return max(0, inspection.size(live_file()) + SPARE_BYTES - shutil.disk_usage(place).free)


def save(target: Path) -> None:
    """Write the live database to a new file, which appears whole and sound, or not at all."""
    live = live_file()
    if not live.exists():
        raise CommandError(f"There is no database at {live} yet.")
    if target.exists():
        raise CommandError(f"{target} already exists. Choose a new name.")
    failure = f"Cannot copy {live} to {target}"
    with _explained(failure), _draft_of(target) as draft:
        if lacking := room_lacking(target.parent):
            raise CommandError(f"{failure} (its disk needs {filesizeformat(lacking)} more room).")
        _copy(live, draft, journal="DELETE")
        # SQLite copies pages without reading what is on them.
        if problem := inspection.damage(draft):
            raise CommandError(f"Cannot back up {live} ({problem}). No file was written.")


def restore(backup: Path, now: datetime) -> Path | None:
    """Replace the live database. Returns where the one that it replaced was kept."""
    live = live_file()
    problem = inspection.damage(backup) or inspection.later_release(
        inspection.migrations_in(backup)
    )
    if problem:
        raise CommandError(f"Cannot restore {backup} ({problem}). Nothing was changed.")
    if live.exists() and live.samefile(backup):
        raise CommandError(f"{backup} is the live database.")
    kept = folder.ensure() / folder.name_for(folder.Kind.REPLACED, now)
    failure = f"Cannot restore {backup} to {live}"
    with _explained(failure), occupancy.alone_with(live), folder.in_turn():
        if inspection.damage(live):
            with _draft_of(live) as draft:
                _copy(backup, draft, journal="WAL")
                _set_aside(live, kept)
        else:
            save(kept)
            _copy(backup, live, journal="WAL")
    return kept if kept.exists() else None


def _set_aside(database: Path, target: Path) -> None:
    """SQLite can neither read nor overwrite a damaged file, so its parts move as they are."""
    for part, moved in zip(inspection.parts(database), inspection.parts(target), strict=True):
        if part.exists():
            shutil.move(part, moved)
            moved.touch()  # Its age counts from now.
            durability.sync(moved)
    durability.sync(target.parent)


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """A private file that becomes `target`, safely on the disk, if the block succeeds."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=DRAFT_PREFIX) as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)
        yield draft
        draft.rename(target)
    durability.sync(target.parent)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"{failure} ({getattr(error, 'strerror', error)}).") from None


def _copy(source: Path, target: Path, journal: str) -> None:
    with (
        inspection.read_only(source) as reader,
        closing(sqlite3.connect(target, timeout=20)) as writer,
    ):
        writer.executescript(durability.SQLITE_SYNCS)
        reader.backup(writer)
        writer.execute(f"PRAGMA journal_mode={journal}")
