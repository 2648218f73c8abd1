from collections.abc import Callable
from datetime import date, datetime
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.deals.dailies import Kind
from games.engine.errors import quoted
from games.web.errors import error_page
from stats.daily import dates, scheduling, zones
from stats.daily.models import Daily

View = Callable[..., HttpResponse]


def with_date(view: View) -> View:
    """Gives a view the date in the address, or the player's today, and then the time."""

    @wraps(view)
    def wrapper(request: HttpRequest, day: str = "", **rest: str) -> HttpResponse:
        now = timezone.now()
        wanted = dates.parse(day) if day else zones.today_for(request, now)
        if not wanted:
            message = _("%(text)s is not a date. A daily’s is written like %(example)s.")
            return error_page(request, 404, message % {"text": quoted(day), "example": now.date()})
        try:
            return view(request, wanted, now, **rest)
        except scheduling.NoDailyError as error:
            return error_page(request, 404, str(error))

    return wrapper


def with_daily(view: Callable[[HttpRequest, Daily, datetime], HttpResponse]) -> View:
    """Gives a view the daily that the address names."""

    @with_date
    @wraps(view)
    def wrapper(
        request: HttpRequest, day: date, now: datetime, kind: str = Kind.KING_TUT
    ) -> HttpResponse:
        return view(request, scheduling.hand_out(day, Kind(kind), now), now)

    return wrapper
