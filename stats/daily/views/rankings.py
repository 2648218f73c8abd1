"""The daily's table, its rankings page, and what their scripts fetch."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.errors import quoted
from games.models import Player
from games.players.identity import visitor
from games.table.views.play import show_deal
from games.web.errors import error_page
from stats.daily import dates, drawing, pushes, zones
from stats.daily.forms import ProfileForm
from stats.daily.models import Daily, Profile, Seed
from stats.daily.months import Result, month_of, results_between
from stats.daily.rankings import Rankings
from stats.daily.streaks import streak_of

DailyView = Callable[[HttpRequest, Daily, datetime], HttpResponse]


def on_a_daily(view: DailyView) -> Callable[..., HttpResponse]:
    """Finds the daily of the date in the address, or of the player's today."""

    @wraps(view)
    def find(request: HttpRequest, day: str | None = None) -> HttpResponse:
        now = timezone.now()
        wanted = _date_in(day) if day else zones.today_for(request, now)
        if not wanted:
            message = f"{quoted(day or '')} is not a date. A daily’s is written like {now.date()}."
            return error_page(request, 404, message)
        try:
            return view(request, drawing.hand_out(wanted, now), now)
        except drawing.NoDailyError as error:
            return error_page(request, 404, f"{error}.")

    return find


@require_safe
@on_a_daily
def table(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    if not dates.has_begun(daily.date, now) and "game" not in request.GET:
        return render(request, "stats/daily/early.html", {"daily": daily, "section": "daily"})
    # Where a script has run, it says this itself, and knows of wins that are still unsent.
    unscripted = zones.COOKIE not in request.COOKIES and "game" not in request.GET
    if unscripted and _has_won(visitor(request).player, daily):
        messages.info(request, "You have already won this daily.")
    return show_deal(request, daily.deal.rule_set, daily.deal.layout)


@require_safe
@cache_control(no_cache=True)
@on_a_daily
def feed(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    held = {
        str(each.date): {"deal": each.deal.code, "level": each.deal.level, "par": each.deal.par}
        for each in drawing.held_from(daily.date, now)
    }
    return JsonResponse(held)


@require_safe
@on_a_daily
def result(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    """For a table that cannot know what was won on another device."""
    found = _result(visitor(request).player, daily)
    return JsonResponse({"result": found and found.kind, "moves": found and found.moves})


@require_safe
@on_a_daily
def live(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    """What a socket would push, for a page that has none."""
    return render(request, "stats/daily/live.html", _board(visitor(request).player, daily))


@require_http_methods(["GET", "HEAD", "POST"])
@on_a_daily
def rankings(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    if not dates.has_begun(daily.date, now):
        return redirect(daily)
    player = visitor(request).player
    profile = Profile.of(player) if player else None
    name = profile and profile.name
    form = ProfileForm(request.POST if request.method == "POST" else None, instance=profile)
    if form.is_valid():
        _save_profile(request, form, now)
        return redirect(request.path)

    today, earliest = zones.today_for(request, now), Seed.of_site(now).first_day
    shown = _date_in(f"{request.GET.get('month')}-01") or daily.date
    context = _board(player, daily) | {
        "section": "daily",
        "today": today,
        "closed": now >= dates.closes_at(daily.date),
        "result": _result(player, daily),
        "streak": streak_of(player, today),
        "month": month_of(min(max(shown, earliest), today), player, earliest, today, now),
        "form": form,
        "name": name,
    }
    return render(request, "stats/daily/rankings.html", context, status=400 if form.errors else 200)


def _save_profile(request: HttpRequest, form: ProfileForm, now: datetime) -> None:
    form.instance.player = visitor(request).enrol()
    profile = form.save()
    pushes.announce_open_days(now)
    shown = "You are off the board." if profile.off_board else f"You appear as {profile.name}."
    messages.success(request, f"Saved. {shown}")


def _board(player: Player | None, daily: Daily) -> dict[str, Any]:
    entry = daily.entries.named().filter(player=player).first() if player else None
    return Rankings(daily).seen_by(entry)


def _result(player: Player | None, daily: Daily) -> Result | None:
    return results_between(player, daily.date, daily.date).get(daily.date)


def _has_won(player: Player | None, daily: Daily) -> bool:
    found = _result(player, daily)
    return bool(found and found.kind != "tried")


def _date_in(text: str) -> date | None:
    with suppress(ValueError):
        # Python reads other ISO forms too, and a date should have one address.
        if str(day := date.fromisoformat(text)) == text:
            return day
    return None
