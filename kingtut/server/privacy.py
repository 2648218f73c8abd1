"""Keeps the site's files from the machine's other users, whatever the mode of their folder."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

from kingtut.server import inspection, occupancy

OTHERS = 0o077
"""The permissions of everyone but the owner."""
# The data folder may be the host's, and hold other things, so only what is named here is touched.
_FILES = [
    "kingtut.sqlite3",
    "kingtut.sqlite3-*",
    "secret-key",
    "key-journal",
    "backups/key-journal",
    "worker-heartbeat",
    "last-backup",
    "backup-failed",
    "daily-backup-failed",
    "backups-lock",
]
_FOLDERS = {"backups": "*kingtut-*.sqlite3*", "errors": "*.json", "static": "[0-9a-f]" * 12}


def protect_new_files() -> None:
    """For this process and those that it starts."""
    os.umask(OTHERS)


def protect_existing_files() -> None:
    """An earlier release may have left them readable, as may a copy from another machine."""
    for pattern in _FILES:
        for file in settings.DATA_DIR.glob(pattern):
            _protect(file)
    for name, pattern in _FOLDERS.items():
        _protect_folder(settings.DATA_DIR / name, pattern)
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"]).resolve()
        for file in [*inspection.parts(database), occupancy.lock_file(database)]:
            _protect(file)


def _protect_folder(folder: Path, pattern: str) -> None:
    """The folder itself is ours only if all that is in it is."""
    ours = set(folder.glob(pattern))
    for path in ours:
        _protect(path)
    if ours == set(folder.glob("*")):
        _protect(folder)


def _protect(path: Path) -> None:
    """With all that is in it, unless it is private already."""
    with suppress(OSError):  # It is not there, or another user owns it.
        mode = path.lstat().st_mode
        if mode & OTHERS and not stat.S_ISLNK(mode):
            path.chmod(stat.S_IMODE(mode) & ~OTHERS)
            for inner in path.glob("*"):
                _protect(inner)
