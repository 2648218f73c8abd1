"""Discards a player's cached tallies after the changes that their checksum would not notice."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games import signals
from games.models import Game, Player
from stats.personal import caching


@receiver(signals.game_saved)
def discard_after_late_moves(game: Game, created: bool, **kwargs: Any) -> None:
    """Moves made offline are dated when they were played, which may be before the cache's cutoff.

    The game then has a new result, but is still among the cached ones and is not read again.
    """
    if not created and game.ended_at <= caching.latest_cutoff(timezone.now()):
        caching.discard(game.player_id)


@receiver(signals.players_merged)
def discard_after_merge(kept: Player, **kwargs: Any) -> None:
    caching.discard(kept.pk)
