"""Keeps entries in step with what happens to games and players."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games import signals
from games.models import Deal, Game, Player
from stats.daily import dates, entering, succession
from stats.daily.models import Daily, Profile


@receiver(signals.game_saved)
def enter_game(game: Game, **kwargs: Any) -> None:
    if game.deal.shelf != Deal.Shelf.DAILY:
        return
    daily = Daily.objects.select_related("deal").filter(deal=game.deal_id).first()
    if not daily:
        return
    now = timezone.now()
    if dates.is_final(daily.date, now):
        succession.claim(game, daily, now)
    else:
        entering.update_entry(game.player_id, daily, now)


@receiver(signals.players_merged)
def merge_players(kept: Player, gone: Player, **kwargs: Any) -> None:
    Profile.merge(kept, gone)
    entering.merge_entries(kept, gone, timezone.now())


@receiver(pre_delete, sender=Player)
def pass_on_entries(instance: Player, origin: Player | QuerySet[Player], **kwargs: Any) -> None:
    leaving = origin if isinstance(origin, QuerySet) else [instance]
    succession.pass_on(instance, leaving, timezone.now())
