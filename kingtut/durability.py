"""What has been written is only in memory, where a power cut loses it, until it is synced."""

import os
import sys
from pathlib import Path

SQLITE_SYNCS = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
"""Makes each commit wait for the disk. On macOS, only the second reaches past the drive's cache."""


def sync(path: Path) -> None:
    """A file's contents, or the names in a folder. Windows has no way to sync a folder."""
    if path.is_dir() and sys.platform == "win32":
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
