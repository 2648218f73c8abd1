"""The daily's table, and what its scripts fetch."""

from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.models import Game
from games.players import preferences
from games.players.identity import visitor
from games.saving.dates import newest_today, oldest_today
from games.table.views.play import game_id_in, show_deal
from stats.daily import counting, dates, scheduling, zones
from stats.daily.counting import Prospect
from stats.daily.models import Daily
from stats.daily.months import Kind, result_on
from stats.daily.streaks import streak_of
from stats.daily.views.decorators import with_daily


@require_safe
@with_daily
def page(request: HttpRequest, daily: Daily, now: datetime) -> HttpResponse:
    if "game" not in request.GET and not dates.has_begun(daily.date, now):
        return render(request, "stats/daily/early.html", {"daily": daily, "section": "daily"})
    # Where a script has run, it says this itself, and knows of games that are still unsent.
    script_has_run = zones.COOKIE in request.COOKIES
    if not script_has_run and (words := _greeting(request, daily, now)):
        messages.info(request, words)
    return show_deal(request, daily.deal.rule_set, daily.deal.engine_deal)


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
    """For a table that cannot know what was played on another device."""
    player = visitor(request).player
    best = result_on(player, daily.date)
    begun = sorted(counting.dates_begun(player, daily))
    streak = streak_of(player, zones.today_for(request, now))
    on_the_table = Game.objects.of(player).named(game_id_in(request.GET, "game"))
    return JsonResponse(
        {
            "result": best and best.kind,
            "moves": best and best.moves,
            "helped": best and best.helped,
            "imported": {
                "best": bool(best and best.imported),
                "game": bool(on_the_table and on_the_table.imported),
            },
            "begun": begun,
            "streak": player and {"days": streak.current, "through": streak.through},
        }
    )


def _greeting(request: HttpRequest, daily: Daily, now: datetime) -> str:
    """A warning that the game will not be ranked, unless the address names one under way."""
    player = visitor(request).player
    named = game_id_in(request.GET, "game")
    if named and Game.objects.of(player).filter(uuid=named, played=True).exists():
        return ""
    # A form cannot tell the player's date, so it is the daily's for as long as that could be.
    today = min(max(daily.date, oldest_today(now)), newest_today(now))
    prospect = counting.prospect(daily.date, today, counting.dates_begun(player, daily), now)
    latest = Game.objects.of(player).filter(deal=daily.deal_id, played=True).latest_first().first()
    resumes_import = not named and latest and latest.imported and latest.in_play
    if resumes_import and prospect is Prospect.RANKED:
        return _("This game was imported, so it is not ranked. Restart to enter.")
    best = result_on(player, daily.date)
    if best and best.kind is Kind.WON and not dates.is_final(daily.date, now):
        if best.imported:
            return _(
                "Imported games are not ranked. "
                "To bring your place here, link your devices in Stats."
            )
        return _("You have already won this daily. Only your best try counts.")
    return {
        Prospect.RANKED: _if_other_rules(request, daily),
        Prospect.STREAK_ONLY: _("It is too late to be ranked. A win still counts for your streak."),
        Prospect.EARLY: _("This day has not begun where you are, so it is not ranked."),
        Prospect.MISSED: _("A past daily, so it is not ranked."),
    }[prospect]


def _if_other_rules(request: HttpRequest, daily: Daily) -> str:
    if preferences.chosen_rules(preferences.read(request)) == daily.deal.rule_set:
        return ""
    return _("The daily is King Tut: draw three, as often as you like.")
