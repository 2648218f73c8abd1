"""What a player has made of each daily, from their own games, ranked or not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from games.deals.dailies import Kind
from games.engine import Status
from games.models import Game, Player
from stats.daily import counting
from stats.daily.models import Daily


class Try(NamedTuple):
    uuid: UUID
    parent: UUID | None
    status: str
    moves: int
    furthest: int
    helped: bool
    imported: bool
    moved_on: bool
    sort_key: int
    local_date: date
    ended_at: datetime

    @property
    def won(self) -> bool:
        return self.status == Status.WON

    @property
    def is_under_way(self) -> bool:
        return self.status == Status.PLAYING and not self.moved_on


@dataclass(frozen=True)
class Tries:
    """A player's tries at one daily. There may be none."""

    day: date
    every: Sequence[Try] = ()

    @property
    def begun(self) -> set[date]:
        return {each.local_date for each in self.every}

    @property
    def best(self) -> Try | None:
        """A win, then the furthest, then one that counts, and then as the rankings have it."""
        begun = self.begun

        def order(each: Try) -> tuple[bool, int, bool, int, bool, datetime]:
            counts = counting.counts(self.day, each.local_date, begun)
            rank = each.sort_key, each.imported, each.ended_at
            return not each.won, -each.furthest, not counts, *rank

        return min(self.every, key=order, default=None)

    @property
    def latest(self) -> Try | None:
        return max(self.every, key=lambda each: each.ended_at, default=None)

    def best_and_its_ancestors(self, most: int) -> list[Try]:
        """The best try, the one that it is a retry of, and so on."""
        by_id, line = {each.uuid: each for each in self.every}, [self.best]
        while len(line) < most and line[-1] and line[-1].parent:
            line.append(by_id.get(line[-1].parent))
        return [each for each in line if each]

    @property
    def won(self) -> bool:
        return any(each.won for each in self.every)

    @property
    def won_in_time(self) -> bool:
        """In a try that counts."""
        best = self.best
        return bool(best and best.won and counting.counts(self.day, best.local_date, self.begun))

    def prospect(self, begun: date, now: datetime) -> counting.Prospect:
        """Of another try, begun on that date."""
        return counting.prospect(self.day, begun, self.begun, now)


def tries_at(player: Player | None, daily: Daily) -> Tries:
    return tries_on(player, daily.date)[Kind(daily.kind)]


def tries_on(player: Player | None, day: date) -> dict[Kind, Tries]:
    """For every kind, from one query."""
    deals = Daily.objects.filter(date=day).values("deal")
    games = Game.objects.of(player).filter(deal__in=deals, played=True)
    rows = defaultdict(list)
    for kind, *figures in games.values_list("deal__daily__kind", *Try._fields):
        rows[kind].append(Try(*figures))
    return {kind: Tries(day, rows[kind]) for kind in Kind}
