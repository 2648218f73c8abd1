"""The backups that nobody has to ask for: one a day, and one before each migration."""

import logging
import sqlite3
import threading
import time
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from games.players import journal
from kingtut.server import inspection
from kingtut.server.backups import copying, failures, folder, rotation
from kingtut.server.backups.folder import Copy, Kind

logger = logging.getLogger(__name__)

INTERVAL = timedelta(days=1)
POLL_SECONDS = 10
RETRY_SECONDS = 15 * 60
ROTATE_SECONDS = 60 * 60


def start() -> None:
    """On a thread, which SQLite lets run beside the rest. A copy cut short is only a draft."""
    if connection.vendor == "sqlite":
        threading.Thread(target=_keep_up_for_ever, name="backups", daemon=True).start()


def _keep_up_for_ever() -> None:
    rotate_at = time.monotonic()
    while True:
        pause = POLL_SECONDS
        try:
            if time.monotonic() >= rotate_at or is_due(timezone.now()):
                keep_up(timezone.now())
                rotate_at = time.monotonic() + ROTATE_SECONDS
        except Exception as error:
            expected = isinstance(error, CommandError | OSError | sqlite3.Error)
            logger.error("The daily backup failed: %s", str(error), exc_info=not expected)
            pause = RETRY_SECONDS
        time.sleep(pause)


def keep_up(now: datetime) -> None:
    """While backups fail, the older ones are all that there is, so none is rotated away."""
    with failures.noted(Kind.DAILY), folder.in_turn():
        folder.ensure()
        if is_due(now):
            _save(Kind.DAILY, now)
        # Whoever takes the folder to another machine has the later erasures too.
        journal.carry(settings.DATA_DIR, folder.path())
        rotation.delete_drafts()
        rotation.rotate(now)


def is_due(now: datetime) -> bool:
    if last := last_backup(now):
        # Even with no player left, or the last to be erased would stay in the newest copy.
        return now - last.made > INTERVAL
    return inspection.has_rows(copying.live_file(), "games_player")


def last_backup(now: datetime) -> Copy | None:
    """The newest of this site. One from days ahead was made while the clock was wrong."""
    site = inspection.site_of(copying.live_file())
    backups = (copy for copy in folder.copies() if copy.kind is not Kind.REPLACED)
    return next(
        (each for each in backups if each.made < now + INTERVAL and each.site == site), None
    )


def before_migrating(now: datetime) -> Path:
    """Call it inside `folder.in_turn()`."""
    file = _save(Kind.UPGRADE, now)
    # A service that fails to migrate is restarted again and again, and would fill the disk.
    history = inspection.history(file)
    for copy in folder.copies():
        earlier_try = copy.kind is Kind.UPGRADE and inspection.history(copy.file) == history
        if earlier_try and copy.file != file:
            copy.delete()
    return file


def _save(kind: Kind, now: datetime) -> Path:
    file = folder.ensure() / folder.name_for(kind, now)
    rotation.delete_drafts()
    rotation.make_room()
    copying.save(file)
    return file
