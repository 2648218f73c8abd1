from __future__ import annotations

from typing import Any

from django.db import models

from games.models import Player, locks
from stats.daily import names
from stats.daily.models.entries import Entry


class Profile(models.Model):
    """How a player appears in the rankings. Only those who have made a choice have a row."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="profile")
    nickname = models.CharField(
        max_length=names.COLUMN,
        blank=True,
        validators=[names.validate_nickname],
    )
    off_board = models.BooleanField("stays off the board", default=False)

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        """Each entry carries the choice too, so that counting the rankings needs no join."""
        entries = Entry.objects.filter(player=self.player_id)
        with locks.one_player(self.player_id):
            super().save(**options)
            entries.exclude(visibility=Entry.Visibility.HIDDEN).update(visibility=self.visibility)

    @classmethod
    def of(cls, player: Player) -> Profile:
        """The player's row, or an unsaved one with the defaults."""
        return cls.objects.filter(player=player).first() or cls(player=player)

    @classmethod
    def merge(cls, kept: Player, gone: Player) -> None:
        """Give `kept` the choices of both players. Opting out of the rankings prevails."""
        if theirs := cls.objects.filter(player=gone).first():
            profile = cls.of(kept)
            profile.nickname = profile.nickname or theirs.nickname
            profile.off_board = profile.off_board or theirs.off_board
            profile.save()

    @property
    def name(self) -> str:
        return self.nickname or names.generated(self.player_id)

    @property
    def visibility(self) -> Entry.Visibility:
        return Entry.Visibility.OPTED_OUT if self.off_board else Entry.Visibility.SHOWN
