"""Keeps entries in step with what happens to games and players."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games import signals
from games.models import Deal, Game, Player
from stats.daily import dates, entering, prepared, succession
from stats.daily.models import Profile


@receiver(signals.game_saved)
def enter_game(game: Game, **kwargs: Any) -> None:
    if game.deal.shelf != Deal.Shelf.DAILY:
        return
    saved = prepared.try_of(game)
    if not saved:
        return
    now = timezone.now()
    if dates.is_final(saved.daily.date, now):
        succession.claim(game, saved.daily, now)
    else:
        entering.enter(saved, now)


@receiver(signals.players_merged)
def merge_players(kept: Player, gone: Player, **kwargs: Any) -> None:
    Profile.merge(kept, gone)
    entering.merge_entries(kept, gone, timezone.now())


@receiver(signals.players_leaving)
def pass_on_entries(leaving: list[Player], **kwargs: Any) -> None:
    for player in leaving:
        succession.pass_on(player, leaving, timezone.now())
