"""One day's rankings, from two queries however many have played."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Count

from stats.daily.histogram import histogram
from stats.daily.models import Daily, Entry
from stats.daily.models.entries import ASSISTED, UNWON
from stats.words import percent

TOP = 10


@dataclass(frozen=True)
class Standing:
    entry: Entry
    rank: int
    """One more than the number of better entries. If it is not shown, the rank it would have."""
    level_with: int
    behind: int

    @property
    def others(self) -> int:
        return self.rank - 1 + self.level_with + self.behind

    @property
    def alone(self) -> bool:
        return self.entry.is_ranked and not self.others

    @property
    def field(self) -> int:
        return self.others + 1

    @property
    def percentile(self) -> int:
        """The share of the other players who did worse, never rounded up."""
        return 100 * self.behind // self.others if self.others else 0


class Rankings:
    def __init__(self, daily: Daily) -> None:
        self.daily = daily
        self._entries = daily.entries.shown()
        self._counts: dict[int, int] = dict(
            self._entries.values_list("score").annotate(count=Count("*")).order_by("score")
        )
        self.players = sum(self._counts.values())
        self.winners = sum(count for score, count in self._counts.items() if score < UNWON)

    @property
    def share_won(self) -> str:
        return percent(self.winners, self.players)

    @cached_property
    def top(self) -> list[Standing]:
        best = self._entries.best_first().with_names()[:TOP]
        return [self.standing(entry) for entry in best]

    def standing(self, entry: Entry) -> Standing:
        ahead = sum(count for score, count in self._counts.items() if score < entry.score)
        level = self._counts.get(entry.score, 0)
        # The entry may be newer than the counts.
        level_with = max(level - 1, 0) if entry.is_ranked else level
        behind = self.players - ahead - level
        return Standing(entry, rank=ahead + 1, level_with=level_with, behind=behind)

    def seen_by(self, entry: Entry | None) -> dict[str, Any]:
        """The context of `stats/daily/live.html`, for the player with this entry or with none."""
        mine = self.standing(entry) if entry else None
        rows = self.top
        if mine and mine.entry.is_ranked and all(row.entry != entry for row in rows):
            rows = [*rows, mine]
        wins = [(score % ASSISTED, count) for score, count in self._counts.items() if score < UNWON]
        my_moves = entry.moves if entry and entry.won else None
        return {
            "rankings": self,
            "daily": self.daily,
            "mine": mine,
            "rows": rows,
            "apart": len(rows) > TOP,
            "bars": histogram(wins, self.daily.deal.par, my_moves),
        }
