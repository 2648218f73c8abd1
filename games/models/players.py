from django.db import models
from django.utils import timezone


class Player(models.Model):
    """Whoever holds one of its keys. Nothing here says who that is.

    Only `games.players.erasing` and `merging` delete one.
    """

    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(
        default=timezone.now, db_index=True, help_text="The last visit, to within a day."
    )

    def __str__(self) -> str:
        return f"Player {self.pk}"


class PlayerKey(models.Model):
    """The hash of the random key that one browser holds.

    A revoked key stays for good without its player, so that a device which was away during an
    erasure learns of it instead of sending the old games again.
    """

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="keys")
    revoked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Key {self.digest[:8]}"
