from django.db import models
from django.urls import reverse

from games.models import Deal, Player
from stats.circles.models.groups import Group, Seat


class Challenge(Group):
    """A deal that its maker has finished, for others to try. It ends with its maker."""

    maker = models.ForeignKey(Player, models.CASCADE, related_name="challenges")
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenges:challenge", args=[self.code])

    @property
    def table_url(self) -> str:
        return f"{self.deal.get_absolute_url()}?challenge={self.code}"


class Rival(Seat):
    """Anyone in a challenge, its maker too."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="rivals", db_index=False)

    group_column = "challenge_id"

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["challenge", "player"], name="accept_once")]
