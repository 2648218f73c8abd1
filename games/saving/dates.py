"""A date is somebody's today for fifty hours, from UTC+14 to UTC-12."""

from datetime import UTC, date, datetime, timedelta

FIRST_ZONE = timedelta(hours=14)
LAST_ZONE = timedelta(hours=-12)


def newest_today(now: datetime) -> date:
    return (now.astimezone(UTC) + FIRST_ZONE).date()


def oldest_today(now: datetime) -> date:
    """Every date before this one is over everywhere."""
    return (now.astimezone(UTC) + LAST_ZONE).date()


def is_over(day: date, now: datetime) -> bool:
    """Whether a date has ended everywhere on Earth."""
    return day < oldest_today(now)
