from __future__ import annotations

from typing import Self

from django.db import models

from games.models import Player
from stats.daily import names
from stats.daily.models.dailies import Daily


class EntryQuerySet(models.QuerySet["Entry"]):
    def shown(self) -> Self:
        return self.filter(visibility=Entry.Visibility.SHOWN)

    def best_first(self) -> Self:
        return self.order_by("sort_key", "arrived_at")


class Entry(models.Model):
    """A player's best result on one daily. Only `stats.daily.entering` decides what it is.

    It copies its game's figures, because the game may be played on after the rankings close.
    """

    class Visibility(models.IntegerChoices):
        SHOWN = 0, "On the board"
        OPTED_OUT = 1, "Off the board, by choice"
        HIDDEN = 2, "Hidden by an admin"

    daily = models.ForeignKey(Daily, models.PROTECT, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries", db_index=False)
    game = models.UUIDField()

    won = models.BooleanField()
    helped = models.BooleanField(help_text="A move came after help.")
    moves = models.PositiveIntegerField()
    cleared = models.PositiveSmallIntegerField(help_text="At the furthest point of the game.")
    undos = models.PositiveIntegerField()
    elapsed_ms = models.PositiveIntegerField()
    ended_at = models.DateTimeField(help_text="By the browser's clock.")
    arrived_at = models.DateTimeField(help_text="By the server's clock.")

    sort_key = models.PositiveIntegerField(editable=False)
    visibility = models.PositiveSmallIntegerField(choices=Visibility, default=Visibility.SHOWN)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["player", "daily"], name="one_entry_a_day")]
        indexes = [
            models.Index(
                fields=["daily", "visibility", "sort_key", "arrived_at"], name="entries_best_first"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} on the {self.daily}"

    @property
    def name(self) -> str:
        profile = getattr(self.player, "profile", None)
        return profile.name if profile else names.generated(self.player_id)

    @property
    def is_ranked(self) -> bool:
        return self.visibility == self.Visibility.SHOWN
