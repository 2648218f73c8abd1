"""One daily's rankings, from two queries however many have played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, QuerySet

from games.models.games import HELPED, UNWON
from stats.daily import names
from stats.daily.histogram import HistogramBar, histogram
from stats.daily.models import Daily, Entry
from stats.words import percent

TOP = 10
CROWD = 10
"""With fewer players than this, a percentile or a histogram says nothing that the rows do not."""


class Result(NamedTuple):
    """What the rankings show of an entry. A thousand are read far faster than as models."""

    nickname: str | None
    player_id: int
    won: bool
    helped: bool
    moves: int
    cleared: int
    elapsed_ms: int
    sort_key: int
    visibility: int

    @property
    def name(self) -> str:
        return self.nickname or names.generated(self.player_id)


def results_of(entries: QuerySet[Entry]) -> list[Result]:
    rows = entries.values_list("player__profile__nickname", *Result._fields[1:])
    return [Result(*row) for row in rows]


@dataclass(frozen=True)
class Standing:
    """Where a result stands. It is the same for all who have its sort key."""

    rank: int
    """One more than the number of better entries. If it is not shown, the rank it would have."""
    level_with: int
    behind: int
    visibility: int

    @property
    def is_ranked(self) -> bool:
        return self.visibility == Entry.Visibility.SHOWN

    @property
    def hidden(self) -> bool:
        return self.visibility == Entry.Visibility.HIDDEN

    @property
    def others(self) -> int:
        return self.rank - 1 + self.level_with + self.behind

    @property
    def alone(self) -> bool:
        return self.is_ranked and not self.others

    @property
    def field(self) -> int:
        return self.others + 1

    @property
    def percentile(self) -> int:
        """The share of the other players who did worse, never rounded up. 0 without a crowd."""
        players = self.field if self.is_ranked else self.others
        return 100 * self.behind // self.others if players >= CROWD else 0


class Rankings:
    def __init__(self, daily: Daily) -> None:
        self.daily = daily
        self._entries = daily.entries.shown()
        self._counts: dict[int, int] = dict(
            self._entries.values_list("sort_key").annotate(count=Count("*")).order_by("sort_key")
        )
        self.players = sum(self._counts.values())
        self.winners = sum(count for sort_key, count in self._counts.items() if sort_key < UNWON)

    @property
    def share_won(self) -> str:
        return percent(self.winners, self.players)

    def top(self) -> list[Result]:
        return results_of(self._entries.best_first()[:TOP])

    def standing(self, sort_key: int, visibility: int) -> Standing:
        ahead = sum(count for other, count in self._counts.items() if other < sort_key)
        level = self._counts.get(sort_key, 0)
        # The entry may be newer than the counts.
        level_with = max(level - 1, 0) if visibility == Entry.Visibility.SHOWN else level
        return Standing(ahead + 1, level_with, self.players - ahead - level, visibility)

    def bars(self, my_moves: int | None) -> list[HistogramBar]:
        if self.players < CROWD or not self.daily.deal.rule_set.has_par:
            return []
        wins = [(key % HELPED, count) for key, count in self._counts.items() if key < UNWON]
        return histogram(wins, self.daily.deal.par, my_moves)
