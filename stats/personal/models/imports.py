import json
import zlib
from bisect import bisect_left
from datetime import datetime, timedelta
from typing import Any, Self

from django.db import models
from django.utils import timezone

from games.models import Player

KEPT_FOR = timedelta(days=30)


def pack(value: object) -> bytes:
    """A `JSONField` would not do: a file may hold NULs, which PostgreSQL refuses."""
    return zlib.compress(json.dumps(value).encode(), level=1)


def unpack(packed: bytes | memoryview) -> Any:
    return json.loads(zlib.decompress(packed))


class ImportQuerySet(models.QuerySet["Import"]):
    def unfinished(self) -> Self:
        return self.filter(stage__in=[Import.Stage.CHECKING, Import.Stage.STORING])

    def abandoned(self, now: datetime) -> Self:
        return self.filter(moved_at__lt=now - KEPT_FOR)


class Import(models.Model):
    """A large file on its way through the task queue, and afterwards its result."""

    class Stage(models.TextChoices):
        CHECKING = "checking"
        STORING = "storing"
        FINISHED = "finished"
        REFUSED = "refused"

    player = models.ForeignKey(Player, models.CASCADE, related_name="imports")
    name = models.CharField(max_length=255, help_text="The file's own.")
    digest = models.CharField(max_length=64, help_text="A hash of the file.")
    profile = models.BinaryField(help_text="The file's nickname and `off_board`, packed.")
    task_id = models.CharField(max_length=64, help_text="The task that takes the next step.")
    created_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now, help_text="When it last made progress.")

    stage = models.CharField(max_length=8, choices=Stage, default=Stage.CHECKING)
    total = models.PositiveIntegerField()
    unplayed = models.JSONField(default=list, help_text="The positions of games with no move.")
    checked = models.PositiveIntegerField(default=0)
    stored = models.PositiveIntegerField(default=0)
    added = models.PositiveIntegerField(default=0)
    updated = models.PositiveIntegerField(default=0)
    note = models.TextField(blank=True, help_text="Why it was refused, or news of the profile.")

    objects = ImportQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Import {self.pk} of player {self.player_id}"

    def played_among(self, first: int) -> int:
        """How many of the file's first games a player would count as games."""
        return first - bisect_left(self.unplayed, first)


class ImportBatch(models.Model):
    """Some of a file's games. They wait in the database, which every machine's worker can read."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="batches")
    first = models.PositiveIntegerField(help_text="How many games come before these in the file.")
    games = models.BinaryField(help_text="Their places and fields, packed.")
    summaries = models.BinaryField(null=True, help_text="What checking them found, packed.")

    def __str__(self) -> str:
        return f"Games from {self.first} of import {self.job_id}"
