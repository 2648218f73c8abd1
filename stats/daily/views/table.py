"""The daily's table, and what its scripts fetch."""

from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.players.identity import visitor
from games.table.views.play import show_deal
from stats.daily import dates, scheduling, zones
from stats.daily.models import Daily
from stats.daily.months import Kind, result_on
from stats.daily.views.decorators import with_daily


@require_safe
@with_daily
def page(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    if "game" not in request.GET:
        if not dates.has_begun(daily.date, now):
            return render(request, "stats/daily/early.html", {"daily": daily, "section": "daily"})
        # Where a script has run, it says this itself, and knows of wins that are still unsent.
        script_has_run = zones.COOKIE in request.COOKIES
        if not script_has_run and _has_won(request, daily):
            messages.info(request, _("You have already won this daily."))
    return show_deal(request, daily.deal.rule_set, daily.deal.layout)


@require_safe
@cache_control(no_cache=True)
@with_daily
def deals(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    """This daily and the next few, for a browser to play offline."""
    by_date = {
        str(each.date): {"deal": each.deal.code, "level": each.deal.level, "par": each.deal.par}
        for each in scheduling.hand_out_ahead(daily.date, now)
    }
    return JsonResponse(by_date)


@require_safe
@with_daily
def result(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    """For a table that cannot know what was won on another device."""
    best = result_on(visitor(request).player, daily.date)
    if best is None:
        return JsonResponse({"result": None, "moves": None})
    return JsonResponse({"result": best.kind, "moves": best.moves})


def _has_won(request: HttpRequest, daily: Daily) -> bool:
    best = result_on(visitor(request).player, daily.date)
    return best is not None and best.kind is not Kind.TRIED
