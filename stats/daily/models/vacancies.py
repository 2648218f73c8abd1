from django.db import models

from stats.daily.models.dailies import Daily


class Vacancy(models.Model):
    """A place in the rankings whose player was deleted. Only their exported game can fill it.

    It names nobody and holds no result, so it can outlast an erasure.
    """

    digest = models.CharField(max_length=64, primary_key=True, help_text="Of a game's id and log.")
    daily = models.ForeignKey(Daily, models.PROTECT, related_name="vacancies", db_index=False)
    assisted = models.BooleanField()

    class Meta:
        verbose_name_plural = "vacancies"

    def __str__(self) -> str:
        return f"Vacancy {self.digest[:8]}"
