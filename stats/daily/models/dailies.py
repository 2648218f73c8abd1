from __future__ import annotations

import secrets
from datetime import date, datetime, timedelta
from typing import Self

from django.db import models

from games.deals.dailies import Kind, address_of, title_of
from games.models import Deal
from games.saving.dates import oldest_today
from stats.daily import dates

PAST_AT_LAUNCH = timedelta(days=90)
"""A new site has this much of a past to play. The shelf holds it on top of its ten years."""

AS_OFFERED = models.Case(*(models.When(kind=kind, then=place) for place, kind in enumerate(Kind)))
"""The order of a day's dailies."""


class Seed(models.Model):
    """The one row that makes this site's run of dailies its own."""

    secret = models.CharField(max_length=64)
    first_day = models.DateField(help_text="The earliest date that has a daily.")

    def __str__(self) -> str:
        return f"Dailies since {self.first_day}"

    @classmethod
    def of_site(cls, now: datetime) -> Seed:
        first_day = oldest_today(now) - PAST_AT_LAUNCH
        defaults = {"secret": secrets.token_hex, "first_day": first_day}
        seed, _created = cls.objects.get_or_create(pk=1, defaults=defaults)
        return seed


class DailyQuerySet(models.QuerySet["Daily"]):
    def published(self, now: datetime) -> Self:
        return self.filter(date__lte=dates.last_published(now))

    def published_on(self, deal: Deal, now: datetime) -> Daily | None:
        """It makes no query for a casual deal."""
        if deal.shelf != Deal.Shelf.DAILY:
            return None
        return self.published(now).select_related("deal").filter(deal=deal).first()

    def over(self, now: datetime) -> Self:
        """Those whose date has ended everywhere."""
        return self.filter(date__lt=oldest_today(now))

    def final(self, now: datetime) -> Self:
        """Those whose rankings can no longer change."""
        return self.filter(date__lt=dates.oldest_open(now))

    def still_open(self, now: datetime) -> Self:
        """Those whose rankings are not final."""
        return self.filter(date__gte=dates.oldest_open(now))

    def between(self, first: date, last: date) -> Self:
        return self.filter(date__range=(first, last))

    def in_order(self) -> Self:
        return self.order_by("date", AS_OFFERED)


class Daily(models.Model):
    """The deal of one kind on one calendar date. Only `stats.daily.scheduling` writes one."""

    date = models.DateField()
    kind = models.CharField(
        max_length=8,
        choices=[(kind.value, kind.name.replace("_", " ").title()) for kind in Kind],
        default=Kind.KING_TUT.value,
    )
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")
    handed_out = models.BooleanField(
        default=False, help_text="A browser has had it, so it stays whatever the clock says."
    )

    objects = DailyQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["date", "kind"], name="one_of_a_kind_a_day")]

    def __str__(self) -> str:
        return f"{self.title} daily of {self.date}"

    def get_absolute_url(self) -> str:
        return address_of(self.date, Kind(self.kind))

    @property
    def rankings_url(self) -> str:
        return f"{self.get_absolute_url()}rankings/"

    @property
    def title(self) -> str:
        return title_of(self.deal.rule_set)
