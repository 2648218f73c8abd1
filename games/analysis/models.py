from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.utils import timezone

from games import engine
from games.analysis.findings import Finding
from games.analysis.storing import store_findings
from games.deals.proportions import Share
from games.deals.setups import Setup
from games.engine.deals import LAST_NUMBER
from games.models.deals import Deal, rule_set_choices

MAX_DEALS = 1_000_000
STALLED_AFTER = timedelta(minutes=1)
_DEAL_NUMBER = [MinValueValidator(1), MaxValueValidator(LAST_NUMBER)]


class DealRange(NamedTuple):
    rules: str
    first: int
    last: int


class Search(models.Model):
    """What `/solver/` was asked that a deal's row cannot hold: a game under way, or another goal.

    It belongs to no player, and is only kept to spare a second search.
    """

    WIN = "win"

    rules = models.CharField(max_length=32)
    code = models.CharField(max_length=120, help_text="A deal or a position, in its notation.")
    goal = models.CharField(max_length=5, help_text="“win”, “score” or a rank.")

    effort = models.PositiveBigIntegerField(null=True, help_text="Empty until it is searched.")
    solution = models.TextField(blank=True)
    verdict = models.CharField(max_length=10, choices=Deal.Verdict, blank=True)
    amount = models.PositiveSmallIntegerField(null=True, help_text="Of a score or a rank.")
    proven = models.BooleanField(default=False, help_text="No line is shorter, or has more.")

    class Meta:
        verbose_name_plural = "searches"
        constraints = [
            models.UniqueConstraint(fields=["rules", "code", "goal"], name="one_row_a_search")
        ]

    def __str__(self) -> str:
        return f"{self.rules}, {self.code}: {self.goal}"

    @property
    def position(self) -> engine.Position:
        rules = engine.Rules.named(self.rules)
        return Setup.parse(self.code, rules.layout).position(rules)


class SurveyQuerySet(models.QuerySet["Survey"]):
    def unfinished(self) -> Self:
        return self.exclude(state=Survey.State.FINISHED)

    def cancel(self) -> int:
        return self.filter(state=Survey.State.RUNNING).update(state=Survey.State.CANCELLED)

    def covered(self) -> list[DealRange]:
        """The ranges of deals searched so far, with overlaps joined."""
        ranges: list[DealRange] = []
        begun = self.filter(done__gt=0).order_by("rules", "first")
        for rules, first, done in begun.values_list("rules", "first", "done"):
            last = first + done - 1
            previous = ranges[-1] if ranges else None
            if previous and previous.rules == rules and first <= previous.last + 1:
                ranges[-1] = previous._replace(last=max(last, previous.last))
            else:
                ranges.append(DealRange(rules, first, last))
        return ranges


class Survey(models.Model):
    """A search of every deal in a range, in order. `done` is how far it has got."""

    class State(models.TextChoices):
        RUNNING = "running"
        CANCELLED = "cancelled"
        FINISHED = "finished"

    rules = models.CharField(max_length=32, choices=rule_set_choices, default=engine.KING_TUT.name)
    first = models.PositiveIntegerField("first deal", validators=_DEAL_NUMBER, default=1)
    last = models.PositiveIntegerField("last deal", validators=_DEAL_NUMBER, default=1000)
    par = models.BooleanField(
        "find par", default=True, help_text="Slower, but a deal needs its par to join the pool."
    )

    state = models.CharField(max_length=9, choices=State, default=State.RUNNING)
    done = models.PositiveIntegerField(default=0)
    winnable = models.PositiveIntegerField(default=0)
    unknown = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField("started", default=timezone.now)
    advanced_at = models.DateTimeField(default=timezone.now)

    objects = SurveyQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.rule_set.title}, deals {self.first:,} to {self.last:,}"

    def clean(self) -> None:
        if self.total < 1:
            raise ValidationError({"last": "The last deal cannot come before the first."})
        if self.total > MAX_DEALS:
            raise ValidationError({"last": f"A survey takes at most {MAX_DEALS:,} deals."})

    @property
    def rule_set(self) -> engine.Rules:
        return engine.Rules.named(self.rules)

    @property
    def total(self) -> int:
        return self.last - self.first + 1

    @property
    def remaining(self) -> range:
        return range(self.first + self.done, self.last + 1)

    @property
    def share(self) -> Share:
        return Share(self.winnable, self.done, self.unknown)

    def is_stalled(self, now: datetime) -> bool:
        return self.state == self.State.RUNNING and now - self.advanced_at > STALLED_AFTER

    def reopen(self, now: datetime) -> None:
        unfinished = Survey.objects.filter(pk=self.pk).unfinished()
        unfinished.update(state=self.State.RUNNING, advanced_at=now)
        self.refresh_from_db()

    def advance(self, findings: Sequence[Finding], now: datetime) -> bool:
        """Store the next deals and count them: both or neither.

        Returns False, storing nothing, if the survey was cancelled or someone else got there first.
        """
        verdicts = [finding.verdict for finding in findings]
        done = self.done + len(findings)
        with transaction.atomic():
            as_read = Survey.objects.filter(pk=self.pk, state=self.State.RUNNING, done=self.done)
            updated = as_read.update(
                done=done,
                winnable=self.winnable + verdicts.count(Deal.Verdict.WINNABLE),
                unknown=self.unknown + verdicts.count(Deal.Verdict.UNKNOWN),
                state=self.State.FINISHED if done == self.total else self.State.RUNNING,
                advanced_at=now,
            )
            if not updated:
                return False
            store_findings(findings)
            self.refresh_from_db()
        return True
