"""When a player first had help on a deal. `GameQuerySet.with_helped` says which games it marks."""

from collections.abc import Sequence
from datetime import datetime
from itertools import dropwhile

from games.engine import Action, Command
from games.models import Deal, Help, Player


def plays(actions: Sequence[Action]) -> bool:
    """Whether any of these changes the board, as all but a `hint` do."""
    return any(action is not Command.HINT for action in actions)


def plays_after_hint(log: Sequence[Action]) -> bool:
    """A log's own order proves help whatever the clocks say."""
    return plays(list(dropwhile(lambda action: action is not Command.HINT, log)))


def first_help(player: Player | None, deal: Deal | None) -> datetime | None:
    if not player or not deal:
        return None
    return player.help.filter(deal=deal).values_list("given_at", flat=True).first()


def record_help(player_id: int, deal_id: int, given_at: datetime) -> bool:
    """Keep the earliest time. False if that, or an earlier one, was known already."""
    known, created = Help.objects.get_or_create(
        player_id=player_id, deal_id=deal_id, defaults={"given_at": given_at}
    )
    if created or known.given_at <= given_at:
        return created
    return bool(Help.objects.filter(pk=known.pk, given_at__gt=given_at).update(given_at=given_at))
