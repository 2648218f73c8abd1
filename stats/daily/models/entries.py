from __future__ import annotations

from typing import Any, Self

from django.db import models

from games.engine.triangle import SLOTS
from games.models import Player
from stats.daily import names
from stats.daily.models.dailies import Daily

# A score puts the whole order in one indexed number, lowest first. Each band is wider than the
# longest log.
ASSISTED = 100_000
UNWON = 2 * ASSISTED


def score_of(won: bool, assisted: bool, moves: int, cleared: int) -> int:
    """The order of `GameQuerySet.best_first`, as a number."""
    if won:
        return moves + (ASSISTED if assisted else 0)
    return UNWON + SLOTS - cleared


class EntryQuerySet(models.QuerySet["Entry"]):
    def shown(self) -> Self:
        return self.filter(visibility=Entry.Visibility.SHOWN)

    def best_first(self) -> Self:
        return self.order_by("score", "arrived_at")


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
    assisted = models.BooleanField(help_text="A move of the game came after help on its deal.")
    moves = models.PositiveIntegerField()
    cleared = models.PositiveSmallIntegerField(help_text="At the furthest point of the game.")
    undos = models.PositiveIntegerField()
    elapsed_ms = models.PositiveIntegerField()
    ended_at = models.DateTimeField(help_text="By the browser's clock.")
    arrived_at = models.DateTimeField(help_text="By the server's clock.")

    score = models.PositiveIntegerField(editable=False)
    visibility = models.PositiveSmallIntegerField(choices=Visibility, default=Visibility.SHOWN)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["player", "daily"], name="one_entry_a_day")]
        indexes = [
            models.Index(fields=["daily", "visibility", "score", "arrived_at"]),
            models.Index(fields=["game", "daily"]),
        ]

    def __str__(self) -> str:
        return f"{self.name} on {self.daily.date}"

    def save(self, **options: Any) -> None:
        self.score = self.compute_score()
        super().save(**options)

    def compute_score(self) -> int:
        return score_of(self.won, self.assisted, self.moves, self.cleared)

    @property
    def name(self) -> str:
        profile = getattr(self.player, "profile", None)
        return profile.name if profile else names.generated(self.player_id)

    @property
    def is_ranked(self) -> bool:
        return self.visibility == self.Visibility.SHOWN

    @property
    def hidden(self) -> bool:
        return self.visibility == self.Visibility.HIDDEN
