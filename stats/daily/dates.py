"""When a daily's date is published, begins, ends and closes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from games.dates import FIRST_ZONE, LAST_ZONE, newest_today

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


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) - FIRST_ZONE


def closes_at(day: date) -> datetime:
    """The first moment at which a result is too late to be ranked."""
    return datetime.combine(day + DAY, time(), UTC) - LAST_ZONE + GRACE


def parse(text: str) -> date | None:
    """The date written as `2031-05-14`, and in no other way, so that each has one address."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text:
            return day
    return None


def span(first: date, last: date) -> Iterator[date]:
    """Each date from one to the other, both included."""
    return (first + count * DAY for count in range((last - first).days + 1))
