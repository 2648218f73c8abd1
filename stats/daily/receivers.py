"""Keeps entries in step with what happens to games and players."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from games import signals
from games.models import Deal, Game, Player
from stats.daily import entering, pushes
from stats.daily.models import Daily, Profile


@receiver(signals.game_saved)
def enter_game(game: Game, improved: bool, **kwargs: Any) -> None:
    if improved and game.deal.shelf == Deal.Shelf.DAILY:
        for daily in Daily.objects.still_open(timezone.now()).filter(deal=game.deal_id):
            entering.enter_best_try(game.player_id, daily)


@receiver(signals.players_merged)
def merge_players(kept: Player, gone: Player, **kwargs: Any) -> None:
    Profile.merge(kept, gone)
    entering.merge_entries(kept, gone, timezone.now())


@receiver(post_delete, sender=Player)
def announce_departure(**kwargs: Any) -> None:
    """A player who was linked, erased or pruned has left the rankings."""
    pushes.announce_open_days(timezone.now())
