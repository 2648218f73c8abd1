"""Keeps groups in step with what happens to players. Each runs under the site's lock."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from games import signals
from games.models import Player
from stats.circles.models import Circle, Member, Rival
from stats.daily import pushes


@receiver(signals.players_merged)
def merge_players(kept: Player, gone: Player, **kwargs: Any) -> None:
    gone.challenges.update(maker=kept)
    _merge_seats(Member.objects.filter(player__in=[kept, gone]), "circle", kept)
    _merge_seats(Rival.objects.filter(player__in=[kept, gone]), "challenge", kept)


def _merge_seats(seats: QuerySet[Any], group: str, kept: Player) -> None:
    """Where both had a seat the older stays, so that a keeper is still the keeper."""
    same_group = seats.filter(**{group: OuterRef(group)})
    for later in seats.filter(Exists(same_group.filter(pk__lt=OuterRef("pk")))):
        unnamed = seats.filter(**{group: getattr(later, group)}, nickname="")
        unnamed.update(nickname=later.nickname)
        later.delete()
    seats.update(player=kept)


@receiver(post_delete, sender=Member)
def close_empty_circle(instance: Member, origin: object, **kwargs: Any) -> None:
    pushes.announce_open_days(timezone.now())
    if getattr(origin, "model", type(origin)) is not Circle:
        Circle.objects.filter(pk=instance.circle_id, members=None).delete()
