"""A daily's rankings page."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.players.identity import visitor
from games.web.forms import page_or_form
from stats.daily import dates, scheduling, zones
from stats.daily.cards import cards_of
from stats.daily.live import Board
from stats.daily.models import Daily
from stats.daily.streaks import streak_of
from stats.daily.views.decorators import with_daily
from stats.daily.views.naming import page_with_name
from stats.live.rooms import page_for


@page_or_form
@with_daily
def page(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    if not dates.has_begun(daily.date, now):
        return redirect(daily)

    def context() -> dict[str, Any]:
        player, today = visitor(request).player, zones.today_for(request, now)
        [card] = cards_of([daily], player, today, now)
        return {
            "daily": daily,
            "day": daily.date,
            "today": today,
            "others": scheduling.hand_out_days(daily.date, daily.date, now),
            "card": card,
            "standings": _standings(request, daily),
            "closed": dates.is_final(daily.date, now),
            "streak": streak_of(player, today),
        }

    return page_with_name(request, "stats/daily/rankings.html", context, now)


@require_safe
@with_daily
def live(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    return HttpResponse(_standings(request, daily))


def _standings(request: HttpRequest, daily: Daily) -> str:
    player = visitor(request).player
    return page_for(Board(daily), player.pk if player else None)
