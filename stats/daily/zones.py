"""The server's guess at a player's date. The browser has the last word: see `daily/days.js`."""

from datetime import UTC, date, datetime, timedelta

from django.http import HttpRequest

from games.saving.dates import FIRST_ZONE, LAST_ZONE

COOKIE = "kingtut_offset"
"""Minutes east of UTC, as the device last reported them."""


def today_for(request: HttpRequest, now: datetime) -> date:
    try:
        offset = timedelta(minutes=int(request.COOKIES.get(COOKIE, "")))
    except (ValueError, OverflowError):
        offset = timedelta()
    return (now.astimezone(UTC) + min(max(offset, LAST_ZONE), FIRST_ZONE)).date()
