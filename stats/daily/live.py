"""A daily's rankings as HTML, for one reader or for thousands.

Each reader's HTML is joined from parts, and a part is rendered once for all who share it. The few
that are a player's own do not depend on anybody else's result, so they last from update to update.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from django.template.loader import get_template
from django.utils.safestring import SafeString

from stats import words
from stats.daily import pushes
from stats.daily.models import Daily
from stats.daily.rankings import Rankings, Result, Standing, results_of
from stats.live.parts import Parts


class Reading(NamedTuple):
    rankings: Rankings
    top: list[Result]
    own: dict[int | None, Result]
    """Of each reader who has an entry."""


@dataclass(frozen=True)
class Board:
    """Its readers are players' ids."""

    daily: Daily
    parts: Parts = field(default_factory=lambda: Parts("stats/daily"), compare=False)

    @property
    def group(self) -> str:
        return pushes.group_of(self.daily.date)

    def read(self, readers: set[int | None]) -> Reading:
        self.parts.begin_update()
        own = results_of(self.daily.entries.filter(player__in=readers - {None}))
        rankings = Rankings(self.daily)
        return Reading(rankings, rankings.top(), {result.player_id: result for result in own})

    def pages(self, found: Reading, readers: set[int | None]) -> dict[int | None, str]:
        rankings, frame = found.rankings, get_template("stats/daily/live.html")
        turnout = self._turnout(found)
        leading = {result.player_id for result in found.top}

        @cache
        def place(sort_key: int, visibility: int) -> tuple[Standing, str, SafeString]:
            mine = rankings.standing(sort_key, visibility)
            said = {"rank": words.place(mine.rank), "players": words.number(mine.field)}
            return mine, words.number(mine.rank), self.parts.render("place", mine=mine, **said)

        @cache
        def histogram(my_moves: int | None) -> str:
            bars = tuple(rankings.bars(my_moves))
            return self.parts.render("histogram", bars=bars) if bars else ""

        @cache
        def leaders(marked: int | None) -> str:
            return self._leaders(found, marked) if leading else ""

        @cache
        def html_for(result: Result | None) -> str:
            own: dict[str, str] = {}
            if result:
                mine, own["rank"], own["place"] = place(result.sort_key, result.visibility)
                if mine.is_ranked and result.player_id not in leading:
                    own["apart"] = self._cells(result, mine=True)
            shared = {
                "turnout": turnout,
                "head": self.parts.render("leaders_head", apart="apart" in own),
                "leaders": leaders(
                    result.player_id if result and result.player_id in leading else None
                ),
                "histogram": histogram(result.moves if result and result.won else None),
            }
            return frame.render(shared | own)

        return {reader: html_for(found.own.get(reader)) for reader in readers}

    def _turnout(self, found: Reading) -> SafeString:
        """With nobody else to beat, there is still the deal."""
        rankings = found.rankings
        if len(found.top) == 1:
            return self.parts.render("aim", entry=found.top[0], par=self.daily.deal.par)
        return self.parts.render("turnout", count=rankings.players, share=rankings.share_won)

    def _leaders(self, found: Reading, marked: int | None) -> SafeString:
        rows = []
        for result in found.top:
            rank = found.rankings.standing(result.sort_key, result.visibility).rank
            mine = result.player_id == marked
            rows.append((str(rank), self._cells(result, mine=mine), mine))
        return self.parts.render("leaders", rows=tuple(rows))

    def _cells(self, result: Result, *, mine: bool) -> SafeString:
        return self.parts.render("cells", entry=result, mine=mine, deal=self.daily.deal)
