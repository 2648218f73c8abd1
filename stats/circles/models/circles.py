from django.db import models
from django.urls import reverse

from stats.circles.models.groups import CODE_LENGTH, Group, Seat, new_code
from stats.daily import names


class Circle(Group):
    """People who compare their dailies. The member of longest standing is its keeper."""

    name = models.CharField(max_length=names.COLUMN)
    former_code = models.CharField(
        max_length=CODE_LENGTH,
        blank=True,
        help_text="It still leads members here, and nobody else.",
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("circles:circle", args=[self.code])

    def change_link(self) -> None:
        self.former_code, self.code = self.code, new_code()
        self.save(update_fields=["code", "former_code"])


class Member(Seat):
    circle = models.ForeignKey(Circle, models.CASCADE, related_name="members", db_index=False)

    group_column = "circle_id"

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["circle", "player"], name="join_once")]

    @property
    def is_keeper(self) -> bool:
        return not Member.objects.filter(circle=self.circle_id, pk__lt=self.pk).exists()
