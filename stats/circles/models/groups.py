"""What a circle and a challenge have in common."""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar, TypeVar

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

    group_column: ClassVar[str]

    player = models.ForeignKey("games.Player", models.CASCADE, related_name="%(class)s_seats")
    nickname = models.CharField(
        max_length=names.COLUMN, blank=True, help_text="Blank for the name on the public board."
    )
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.own_name

    @property
    def group_id(self) -> int:
        return int(getattr(self, self.group_column))

    @property
    def chosen_name(self) -> str:
        profile = getattr(self.player, "profile", None)
        return self.nickname or (profile.nickname if profile else "")

    @property
    def own_name(self) -> str:
        return self.chosen_name or names.generated(self.player_id)

    @cached_property
    def name(self) -> str:
        """As the group sees it. It takes a query, unless the seat has been through `named`."""
        group = type(self)._default_manager.filter(**{self.group_column: self.group_id})
        named([self, *group.exclude(pk=self.pk).select_related("player__profile")])
        return self.name


S = TypeVar("S", bound=Seat)


def named(seats: Iterable[S]) -> list[S]:
    """Give every seat of some whole groups a `name` that looks like no other in its group.

    A name that was chosen for the group comes before a public one, which can change at any time.
    """
    listed, groups = list(seats), defaultdict(list)
    for seat in sorted(listed, key=lambda seat: (not seat.nickname, seat.pk)):
        groups[seat.group_id].append(seat)
    for group in groups.values():
        shown = names.told_apart([seat.own_name for seat in group])
        for seat, name in zip(group, shown, strict=True):
            seat.name = name
    return listed
