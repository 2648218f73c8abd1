from django.db import models

from games.models import Player


class LinkCode(models.Model):
    """The hash of a code that lets one more browser share a player's history."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="link_code")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Link code of player {self.player_id}"
