"""What the daily adds to the summary of a win. `settings.WIN_PANELS` names it."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.models import Game
from games.models.games import UNWON
from stats.daily import counting, dates, names, zones
from stats.daily.models import Daily, Profile
from stats.daily.rankings import Rankings
from stats.daily.streaks import streak_of


def standing(request: HttpRequest, game: Game, now: datetime) -> str | None:
    daily = Daily.objects.published_on(game.deal, now)
    if not daily:
        return None
    entry = daily.entries.filter(player=game.player_id, won=True).first()
    context: dict[str, Any] = {"daily": daily, "game": game}
    if entry:
        context["entry"] = entry
        context["closed"] = dates.is_final(daily.date, now)
        context["mine"] = Rankings(daily).standing(entry.sort_key, entry.visibility)
        context["streak"] = streak_of(game.player, zones.today_for(request, now))
        context["helped_earlier"] = game.helped and _had_help_earlier(game)
        if _asks_for_name(game, daily):
            context["made_up_name"] = names.generated(game.player_id)
    else:
        begun = counting.dates_begun(game.player, daily)
        context["prospect"] = counting.prospect(daily.date, game.local_date, begun, now)
    return render_to_string("stats/daily/panel.html", context)


def _had_help_earlier(game: Game) -> bool:
    others = Game.objects.filter(player=game.player_id, deal=game.deal_id).exclude(pk=game.pk)
    return others.telling_of_help().filter(ended_at__lte=game.started_at).exists()


def _asks_for_name(game: Game, daily: Daily) -> bool:
    """Only a player's first ranked win does, and only if they have made no choice."""
    player = game.player
    wins = Game.objects.of(player).rankable().filter(deal=daily.deal_id, sort_key__lt=UNWON)
    return not (
        Profile.objects.filter(player=player).exists()
        or player.entries.filter(won=True).exclude(daily=daily).exists()
        or wins.filter(local_date__gte=daily.date).exclude(pk=game.pk).exists()
    )
