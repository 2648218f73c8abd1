"""The rankings page, with its calendar and the form for a nickname."""

from datetime import date, datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.models import Game, Player
from games.players.identity import visitor
from games.table.views.play import game_id_in
from games.web.errors import error_text, wants_page
from games.web.forms import page_or_form, posted
from stats.daily import counting, dates, pushes, zones
from stats.daily.forms import NicknameForm, ProfileForm
from stats.daily.models import Daily, Profile, Seed
from stats.daily.months import Month, month_of, result_on
from stats.daily.rankings import Rankings, Result, results_of
from stats.daily.rendering import Renderer
from stats.daily.streaks import streak_of
from stats.daily.views.decorators import with_daily


@page_or_form
@with_daily
def page(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    if not dates.has_begun(daily.date, now):
        return redirect(daily)
    player = visitor(request).player
    profile = Profile.of(player) if player else None
    # Read now, since validating the form changes the profile.
    shown_name = profile.name if profile else None
    form = ProfileForm(posted(request), instance=profile)
    if form.is_valid():
        messages.success(request, _save_profile(request, form, now))
        return redirect(request.path)

    today = zones.today_for(request, now)
    mine = _result_of(player, daily)
    context = {
        "daily": daily,
        "mine": mine,
        "standings": _standings(daily, mine),
        "section": "daily",
        "today": today,
        "closed": dates.is_final(daily.date, now),
        "prospect": counting.prospect(daily.date, today, counting.dates_begun(player, daily), now),
        "result": result_on(player, daily.date),
        "streak": streak_of(player, today),
        "month": _month(request, daily, today, now),
        "form": form,
        "name": shown_name,
    }
    return render(request, "stats/daily/rankings.html", context, status=400 if form.errors else 200)


@require_safe
@with_daily
def live(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    """What a socket would push, for a page that has none."""
    return HttpResponse(_standings(daily, _result_of(visitor(request).player, daily)))


@require_POST
def name(request: HttpRequest) -> HttpResponse:
    """The nickname that the summary of a first win asks for. A script is told what to say."""
    player = visitor(request).player
    form = NicknameForm(request.POST, instance=Profile.of(player) if player else None)
    if form.is_valid():
        said, status = _save_profile(request, form, timezone.now()), 200
    else:
        said, status = str(form.errors["nickname"][0]), 400
    if not wants_page(request):
        if status != 200:
            return error_text(status, said)
        return HttpResponse(said, "text/plain; charset=utf-8")
    messages.info(request, said)
    game = Game.objects.of(player).named(game_id_in(request.POST, "game"))
    return redirect(game or "daily:rankings")


def _save_profile(request: HttpRequest, form: NicknameForm, now: datetime) -> str:
    """Says how the player now appears."""
    form.instance.player = visitor(request).enrol()
    profile = form.save()
    pushes.announce_open_days(now)
    if profile.off_board:
        return _("Saved. You are off the board.")
    return _("Saved. You appear as %(name)s.") % {"name": profile.name}


def _result_of(player: Player | None, daily: Daily) -> Result | None:
    found = results_of(daily.entries.filter(player=player)) if player else []
    return found[0] if found else None


def _standings(daily: Daily, mine: Result | None) -> str:
    [html] = Renderer().render(Rankings(daily), [mine])
    return html


def _month(request: HttpRequest, daily: Daily, today: date, now: datetime) -> Month:
    """The month in `?month=2031-05`, or else the daily's, from the first daily to today."""
    earliest = Seed.of_site(now).first_day
    wanted = dates.parse(f"{request.GET.get('month')}-01") or daily.date
    shown = min(max(wanted, earliest), today)
    return month_of(shown, visitor(request).player, earliest, today, now)
