"""Keeps entries in step with what happens to games and players."""

from typing import Any

from django.dispatch import receiver

from games import signals
from games.models import Deal, Game, Player
from stats.daily import entering
from stats.daily.models import Profile


@receiver(signals.game_saved)
def enter_game(game: Game, **kwargs: Any) -> None:
    if game.deal.shelf == Deal.Shelf.DAILY:
        entering.enter(game)


@receiver(signals.players_merged)
def merge_players(kept: Player, gone: Player, **kwargs: Any) -> None:
    Profile.merge(kept, gone)
    entering.merge_entries(kept, gone)
