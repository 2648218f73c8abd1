"""Where the daily takes part in `games`."""

from datetime import date
from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from games import engine, signals
from games.analysis.signals import solution_wanted
from games.models import Deal, Game, Player
from stats.daily import drawing, entering, secrecy, zones
from stats.daily.models import Daily
from stats.daily.rankings import Rankings
from stats.daily.streaks import streak_of


@receiver(signals.game_saved)
def enter_game(game: Game, **kwargs: Any) -> None:
    if game.deal.shelf == Deal.Shelf.DAILY:
        entering.enter(game)


@receiver(signals.players_merged)
def merge_entries(kept: Player, gone: Player, **kwargs: Any) -> None:
    entering.merge(kept, gone)


@receiver(signals.daily_wanted)
def date_of(deal: Deal, **kwargs: Any) -> date | None:
    now = timezone.now()
    daily = Daily.objects.published(now).filter(deal=deal).first()
    if daily and not daily.handed_out:
        daily = drawing.hand_out(daily.date, now)
    return daily.date if daily and daily.deal_id == deal.pk else None


@receiver(signals.panels_wanted)
def standing_panel(request: HttpRequest, game: Game, **kwargs: Any) -> str | None:
    if game.status != engine.Status.WON or game.deal.shelf != Deal.Shelf.DAILY:
        return None
    now = timezone.now()
    daily = Daily.objects.published(now).select_related("deal").filter(deal=game.deal).first()
    if not daily:
        return None
    entry = daily.entries.filter(player=game.player_id, won=True).first()
    context = {
        "daily": daily,
        "game": game,
        "mine": entry and Rankings(daily).standing(entry),
        "in_time": entering.may_be_ranked(game, daily),
        "on_the_day": game.local_date == daily.date,
        "streak": streak_of(game.player, zones.today_for(request, now)),
    }
    return render_to_string("stats/daily/panel.html", context)


@receiver(solution_wanted)
def withhold_solution(rules: engine.Rules, deal: engine.Deal, **kwargs: Any) -> str | None:
    return secrecy.why_withheld(rules, deal, timezone.now())
