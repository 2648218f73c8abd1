from django.db import models

from games.models import Player


class LinkCode(models.Model):
    """The hash of a code that lets one more browser share a player's history."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="link_code")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Link code of player {self.player_id}"


class Ledger(models.Model):
    """The tallies of a long history's older games. Deleting one loses nothing: see `ledgers`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="ledger")
    through = models.DateTimeField(help_text="Results up to this moment are in the tallies.")
    tallies = models.JSONField()
    watched = models.JSONField(help_text="Older games whose results may yet change.")
    seal = models.CharField(max_length=64, help_text="A hash of what the tallies rest on.")

    def __str__(self) -> str:
        return f"Ledger of player {self.player_id}"
