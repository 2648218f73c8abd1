"""Which games were another go at a deal that was still fresh in the player's mind."""

import uuid
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from games.models import Game
from games.models.games import GameQuerySet

REMEMBERED = timedelta(days=7)


class Start(NamedTuple):
    deal_id: int
    started_at: datetime
    family: uuid.UUID
    pk: int


def repeated(player_id: int, games: GameQuerySet) -> set[int]:
    """The keys of the repeats on these games' deals.

    A repeat was begun less than `REMEMBERED` after a game of another family on the same deal. As a
    subquery, that would read all of a deal's games again for each one of them.
    """
    on_their_deals = Game.objects.filter(
        player=player_id, deal__in=games.values("deal"), played=True
    )
    starts = sorted(map(Start._make, on_their_deals.values_list(*Start._fields)))
    by_deal = groupby(starts, attrgetter("deal_id"))
    return {pk for _deal, on_one_deal in by_deal for pk in _repeats_among(on_one_deal)}


def _repeats_among(starts: Iterator[Start]) -> Iterator[int]:
    # The last start of each of the two latest families. A game's own family is at most one of them.
    latest: list[Start] = []
    for now, group in groupby(starts, attrgetter("started_at")):
        together = list(group)
        fresh = {start.family for start in latest if now - start.started_at < REMEMBERED}
        for start in together:
            if fresh - {start.family}:
                yield start.pk
            latest = [start, *(other for other in latest if other.family != start.family)][:2]
