"""Remembers a backup that failed until one of its kind succeeds, for the admin's home to tell."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

from kingtut.server.backups.folder import Kind


def latest_failed(kind: Kind) -> bool:
    return _stamp(kind).exists()


@contextmanager
def noted(kind: Kind) -> Iterator[None]:
    try:
        yield
    except Exception:
        with suppress(OSError):
            _stamp(kind).touch()
        raise
    _stamp(kind).unlink(missing_ok=True)


def _stamp(kind: Kind) -> Path:
    """An empty file, which needs no room on a full disk, and which a restore does not put back."""
    return Path(settings.DATA_DIR, f"{kind.value}backup-failed")
