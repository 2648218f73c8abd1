"""What scripts fetch of a date's dailies."""

from datetime import date, datetime
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.deals.dailies import Kind
from games.models import Game
from games.players.identity import visitor
from stats.daily import dates, scheduling, zones
from stats.daily.months import month_of
from stats.daily.results import tries_on
from stats.daily.streaks import streak_of
from stats.daily.views.decorators import with_date

LONGEST_LINE = 8
"""Of retries of retries. It bounds the answer, however many games a player has."""


@require_safe
@cache_control(no_cache=True)
@with_date
def deals(request: HttpRequest, day: date, now: datetime) -> HttpResponse:
    """This date's and the next few, for a browser to play offline."""
    furthest = dates.last_published(now)
    last = min(day + dates.HELD_AHEAD, furthest) if day <= furthest else day
    by_date: dict[str, dict[str, Any]] = {}
    for daily in scheduling.hand_out_days(day, last, now):
        deal = daily.deal
        known = {"rules": deal.rules, "deal": deal.code, "level": deal.level, "par": deal.par}
        by_date.setdefault(str(daily.date), {})[daily.kind] = known
    return JsonResponse(by_date)


@require_safe
@with_date
def tries(request: HttpRequest, day: date, now: datetime) -> HttpResponse:
    """For a browser that cannot know what was played on another device.

    Each best try comes with those that it is a retry of, since their traps count with its own.
    """
    player = visitor(request).player
    # A daily that is not published yet must not be told of.
    scheduling.hand_out_days(day, day, now)
    found = tries_on(player, day)
    ids = [each.uuid for kind in Kind for each in found[kind].best_and_its_ancestors(LONGEST_LINE)]
    games = Game.objects.of(player).filter(uuid__in=ids)
    streak = streak_of(player, zones.today_for(request, now))
    return JsonResponse(
        {
            "begun": {kind: sorted(found[kind].begun) for kind in Kind},
            "games": [_record(game) for game in games.select_related("deal")],
            "daysWon": [each.date for each in month_of(day, player, now).days if each.wins],
            "streak": player and {"days": streak.current, "through": streak.through},
        }
    )


def _record(game: Game) -> dict[str, Any]:
    return {
        "id": game.uuid,
        "rules": game.deal.rules,
        "deal": game.deal.code,
        "par": game.deal.par,
        "log": game.log,
        "parent": game.parent,
        "furthest": game.furthest,
        "helped": game.helped,
        "imported": game.imported,
        "localDate": game.local_date,
    }
