"""When a daily's date is published, begins, ends and closes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta

from games.saving.dates import newest_today, oldest_today

DAY = timedelta(days=1)

HELD_AHEAD = 3 * DAY
"""How far beyond its own today a browser holds dailies."""
GRACE = 4 * DAY
"""How long a result may take to arrive, once its date is over everywhere."""


def has_begun(day: date, now: datetime) -> bool:
    return day <= newest_today(now)


def last_published(now: datetime) -> date:
    """The furthest date whose deal a browser could hold."""
    return newest_today(now) + HELD_AHEAD


def oldest_open(now: datetime) -> date:
    """The earliest date whose rankings can still change."""
    return oldest_today(now) - GRACE


def is_final(day: date, now: datetime) -> bool:
    return day < oldest_open(now)


def parse(text: str) -> date | None:
    """The date written as `2031-05-14`, and in no other way, so that each has one address."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text:
            return day
    return None


def parse_open(text: str, now: datetime) -> date | None:
    """Likewise, and only a date whose rankings can still change."""
    day = parse(text)
    return day if day and oldest_open(now) <= day <= last_published(now) else None


def span(first: date, last: date) -> Iterator[date]:
    """Each date from one to the other, both included."""
    return (first + count * DAY for count in range((last - first).days + 1))
