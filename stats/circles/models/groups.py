"""What a circle and a challenge have in common."""

import secrets

from django.db import models
from django.utils import timezone

from stats.daily import names

CODE_LENGTH = 12
"""Nearly 60 bits, so that guessing needs no limit of its own."""


def new_code() -> str:
    return "".join(secrets.choice("23456789abcdefghjkmnpqrstvwxyz") for _ in range(CODE_LENGTH))


class Group(models.Model):
    """Players who have followed one link."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Seat(models.Model):
    """A player's place in a group. Fetch it with `player__profile`, which its name may need."""

    player = models.ForeignKey("games.Player", models.CASCADE, related_name="%(class)s_seats")
    nickname = models.CharField(
        max_length=names.COLUMN, blank=True, help_text="Blank for the name on the public board."
    )
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def chosen_name(self) -> str:
        profile = getattr(self.player, "profile", None)
        return self.nickname or (profile.nickname if profile else "")

    @property
    def name(self) -> str:
        return self.chosen_name or names.generated(self.player_id)
