"""What a daily adds to the summary of a win. `settings.WIN_PANELS` names it."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.engine import Status
from games.models import Game
from stats.daily import dates, zones
from stats.daily.models import Daily
from stats.daily.months import MEDALS, month_of
from stats.daily.rankings import Rankings
from stats.daily.results import tries_at
from stats.daily.streaks import streak_of


def standing(request: HttpRequest, game: Game, now: datetime) -> str | None:
    daily = Daily.objects.published_on(game.deal, now)
    if not daily:
        return None
    entry = daily.entries.filter(player=game.player_id, won=True).first()
    context: dict[str, Any] = {"daily": daily, "game": game} | _honours(request, game, daily, now)
    if entry:
        context["entry"] = entry
        context["closed"] = dates.is_final(daily.date, now)
        context["mine"] = Rankings(daily).standing(entry.sort_key, entry.visibility)
        context["helped_earlier"] = game.helped and _had_help_earlier(game)
    else:
        context["prospect"] = tries_at(game.player, daily).prospect(game.local_date, now)
    return render_to_string("stats/daily/panel.html", context)


def _honours(request: HttpRequest, game: Game, daily: Daily, now: datetime) -> dict[str, Any]:
    """A crown or a medal is told of only by the win that earns it."""
    month = month_of(daily.date, game.player, now)
    day = month.days[daily.date.day - 1]
    wins = Game.objects.filter(player=game.player_id, deal=game.deal_id, status=Status.WON.value)
    is_first_win = not wins.exclude(pk=game.pk).exists()
    adds_a_day = is_first_win and day.wins == 1
    earns_medal = adds_a_day and month.days_won in MEDALS.values()
    streak = streak_of(game.player, zones.today_for(request, now))
    return {
        "crowned": is_first_win and day.crowned,
        "medal": month.medal if earns_medal else None,
        "nears_a_medal": adds_a_day and not earns_medal,
        "streak": streak.current if day.state == "won" else 0,
    }


def _had_help_earlier(game: Game) -> bool:
    others = Game.objects.filter(player=game.player_id, deal=game.deal_id).exclude(pk=game.pk)
    return others.telling_of_help().filter(ended_at__lte=game.started_at).exists()
