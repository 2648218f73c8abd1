"""Tells every process that a day's rankings have changed, without holding up the caller."""

import logging
import threading
from datetime import date, datetime

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from games.saving.dates import newest_today
from stats.daily import dates

logger = logging.getLogger(__name__)

GATHER_SECONDS = 0.25

_lock = threading.Lock()
_changed: set[date] = set()


def group_of(day: date) -> str:
    return f"daily.{day}"


def announce(day: date) -> None:
    """Push once the transaction commits. Changes that come close together share one push."""
    transaction.on_commit(lambda: _gather(day), robust=True)


def announce_open_days(now: datetime) -> None:
    """For a change that may show in any rankings that are still live, such as a new name."""
    for day in dates.span(dates.oldest_open(now), newest_today(now)):
        announce(day)


def _gather(day: date) -> None:
    with _lock:
        if not _changed:
            timer = threading.Timer(GATHER_SECONDS, _push)
            timer.daemon = True
            timer.start()
        _changed.add(day)


def _push() -> None:
    with _lock:
        days = sorted(_changed)
        _changed.clear()
    try:
        for day in days:
            async_to_sync(get_channel_layer().group_send)(group_of(day), {"type": "changed"})
    except Exception as error:  # Each layer has errors of its own, and watchers catch up anyway.
        logger.warning("The rankings could not be pushed: %s", error)
