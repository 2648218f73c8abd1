from django.db import models

from games.models.deals import Deal
from games.models.players import Player


class Help(models.Model):
    """The first time that the solver told a player anything of a deal."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="help", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+")
    given_at = models.DateTimeField(help_text="By the browser's clock, like a game's times.")

    class Meta:
        verbose_name_plural = "help"
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="help_per_deal")]

    def __str__(self) -> str:
        return f"Help for player {self.player_id} on deal {self.deal_id}"
