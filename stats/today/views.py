"""The page, as the server draws it for a player and as the service worker keeps it."""

from datetime import date, datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import date_format
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from games.deals.dailies import RULES, Kind
from games.models import Player
from games.players.identity import visitor
from games.web.forms import page_or_form
from stats.circles.boards import circles_of
from stats.daily import dates, scheduling, zones
from stats.daily.cards import cards_of, line_of
from stats.daily.models import Seed
from stats.daily.months import month_of
from stats.daily.results import tries_on
from stats.daily.streaks import streak_of
from stats.daily.views.decorators import with_date
from stats.daily.views.naming import page_with_name
from stats.daily.views.table import DESCRIPTION


@page_or_form
@with_date
def page(request: HttpRequest, day: date, now: datetime) -> HttpResponse:
    dailies = scheduling.hand_out_days(day, day, now)
    if not dates.has_begun(day, now):
        return render(request, "stats/daily/early.html", {"day": day, "section": "today"})

    def context() -> dict[str, Any]:
        player, today = visitor(request).player, zones.today_for(request, now)
        cards = cards_of(dailies, player, today, now)
        earliest = Seed.of_site(now).first_day
        # The month in `?month=2031-05`, or else the day's.
        wanted = dates.parse(f"{request.GET.get('month')}-01") or day
        return {
            "title": lazy(_title, str)(day, today),
            "description": DESCRIPTION,
            "day": day,
            "today": today,
            "cards": cards,
            "next": next((card for card in cards if card.awaits_a_win), None),
            "crowned": sum(card.tries.won for card in cards) == len(Kind),
            "played": any(card.tries.every for card in cards),
            "left_over": _left_over(player, day) if day == today else None,
            "streak": streak_of(player, today),
            "earliest": earliest,
            "month": month_of(min(max(wanted, earliest), today), player, now),
            "circles": circles_of(player, today),
        }

    return page_with_name(request, "stats/today/page.html", context, now)


def _title(day: date, today: date) -> str:
    if day == today:
        return _("Today’s dailies")
    # Translators: A date format in Django's notation: 16 May 2031.
    return _("Dailies, %(date)s") % {"date": date_format(day, _("j F Y"))}


def _left_over(player: Player | None, today: date) -> date | None:
    """Yesterday, if midnight came in the middle of one of its dailies."""
    day = today - dates.DAY
    waiting = (
        tries.latest and tries.latest.is_under_way and not tries.won and day in tries.begun
        for tries in tries_on(player, day).values()
    )
    return day if any(waiting) else None


def offline_page(request: HttpRequest) -> HttpResponse:
    """It has a card for every game that can be a daily. A script keeps the day's three."""
    games = [
        {"rules": rules, "line": line_of(rules)}
        for of_a_kind in RULES.values()
        for rules in of_a_kind
    ]
    return render(request, "stats/today/offline.html", {"games": games, "section": "today"})
