from collections.abc import Callable
from datetime import datetime
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.errors import quoted
from games.web.errors import error_page
from stats.daily import dates, scheduling, zones
from stats.daily.models import Daily

DailyView = Callable[[HttpRequest, Daily, datetime], HttpResponse]


def with_daily(view: DailyView) -> Callable[..., HttpResponse]:
    """Gives a view the daily of the date in the address, or of the player's today."""

    @wraps(view)
    def wrapper(request: HttpRequest, day: str = "") -> HttpResponse:
        now = timezone.now()
        wanted = dates.parse(day) if day else zones.today_for(request, now)
        if not wanted:
            message = _("%(text)s is not a date. A daily’s is written like %(example)s.")
            return error_page(request, 404, message % {"text": quoted(day), "example": now.date()})
        try:
            return view(request, scheduling.hand_out(wanted, now), now)
        except scheduling.NoDailyError as error:
            return error_page(request, 404, str(error))

    return wrapper
