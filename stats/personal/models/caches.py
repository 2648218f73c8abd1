from django.db import models

from games.models import Player


class TallyCache(models.Model):
    """The tallies of a long history's older games. Deleting one loses nothing: see `caching`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="tally_cache")
    cutoff = models.DateTimeField(
        db_column="through", help_text="Results up to this moment are in the tallies."
    )
    tallies = models.JSONField()
    changeable_games = models.JSONField(
        db_column="watched", help_text="Older games whose results may yet change."
    )
    checksum = models.CharField(
        db_column="seal", max_length=64, help_text="A hash of what the tallies rest on."
    )

    class Meta:
        db_table = "personal_ledger"

    def __str__(self) -> str:
        return f"Cached tallies of player {self.player_id}"
