from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import Self

from django.db import models, transaction
from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games import engine
from games.text.words import rules_title


def rule_set_choices() -> list[tuple[str, str]]:
    return [(rules.name, rules_title(rules)) for rules in engine.RULE_SETS.values()]


RULES_WITH_PAR = [name for name, rules in engine.RULE_SETS.items() if rules.has_par]


class DealQuerySet(models.QuerySet["Deal"]):
    def matching(self, rules: engine.Rules, deal: engine.Deal) -> Self:
        return self.filter(rules=rules.name, code=str(deal))

    def row_for(self, rules: engine.Rules, deal: engine.Deal) -> Deal:
        """The row of a deal, made if this is the first that the site hears of it."""
        defaults = {"number": deal.number}
        return self.get_or_create(rules=rules.name, code=str(deal), defaults=defaults)[0]

    def pool(self) -> Self:
        """The deals that New game hands out as winnable."""
        return self.filter(shelf=Deal.Shelf.POOL, withdrawn=False)

    def unneeded(self) -> Self:
        """Pasted deals that no admin has decided on, and that no other row refers to."""
        deals = self.filter(number=None, shelf="", withdrawn=False, note="")
        for link in Deal._meta.get_fields(include_hidden=True):
            if isinstance(link, models.ManyToOneRel):
                rows = link.field.model._base_manager.filter(**{link.field.name: OuterRef("pk")})
                deals = deals.exclude(Exists(rows))
        return deals

    def delete_unneeded(self, ids: Sequence[int]) -> None:
        deals = self.filter(pk__in=ids)
        with transaction.atomic():
            # Locked first, so that a game saved meanwhile is either seen or made to wait.
            list(deals.select_for_update().order_by("pk").values_list("pk"))
            deals.unneeded().delete()


class Deal(models.Model):
    """An order of the pack under one rule set, and what the solver knows of it."""

    class Verdict(models.TextChoices):
        UNSOLVED = "unsolved", "Not yet solved"
        WINNABLE = "winnable"
        UNWINNABLE = "unwinnable"
        UNKNOWN = "unknown"

    class Level(models.TextChoices):
        EASY = "easy", _("Easy")
        MEDIUM = "medium", _("Medium")
        HARD = "hard", _("Hard")

    class Shelf(models.TextChoices):
        POOL = "pool", "Winnable pool"
        DAILY = "daily", "Kept for dailies"

    rules = models.CharField(max_length=32, choices=rule_set_choices)
    code = models.CharField(max_length=104, help_text="The number, or 52 cards run together.")
    number = models.PositiveIntegerField(null=True, blank=True)

    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.UNSOLVED)
    # Always empty under rules that have no par, so that no page can mention it.
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    level = models.CharField(max_length=6, choices=Level, blank=True)
    grade = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="From 1 to 10, for a deal of the pool."
    )
    careless = models.FloatField(
        null=True, blank=True, help_text="The share of games that careless play wins."
    )
    effort = models.PositiveBigIntegerField(null=True, blank=True, help_text="Positions searched.")
    solution = models.TextField(blank=True)

    shelf = models.CharField(max_length=5, choices=Shelf, blank=True)
    withdrawn = models.BooleanField(default=False)
    note = models.TextField(blank=True)

    objects = DealQuerySet.as_manager()

    published_for: date | None
    """Only on a deal from `Dailies.with_dates`."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rules", "code"], name="one_row_a_deal")]
        indexes = [
            models.Index(fields=["shelf", "rules", "level"]),
            models.Index(fields=["rules", "verdict", "level", "par"]),
            models.Index(fields=["number", "rules"]),
        ]

    def __str__(self) -> str:
        return f"{self.rule_set.title}, deal {self.number or f'{self.code[:8]}…'}"

    def get_absolute_url(self) -> str:
        return reverse("games:play", args=[self.rules, self.code])

    @property
    def rule_set(self) -> engine.Rules:
        return engine.Rules.named(self.rules)

    @property
    def engine_deal(self) -> engine.Deal:
        return engine.Deal.parse(self.code)

    @property
    def promised_level(self) -> str:
        """The level that the table may show. A random deal keeps its secret, even once solved."""
        return self.level if self.shelf else ""
