"""The rankings as HTML, for one reader or for thousands.

Each reader's HTML is joined from parts, and a part is rendered once for all who share it. The few
that are a player's own do not depend on anybody else's result, so they last from update to update.
"""

from collections.abc import Iterable
from functools import cache

from django.template.loader import get_template
from django.utils.safestring import SafeString

from stats import words
from stats.daily.rankings import Rankings, Result, Standing
from stats.live.parts import Parts


class Renderer:
    def __init__(self) -> None:
        self._parts = Parts("stats/daily")

    def render(self, rankings: Rankings, readers: Iterable[Result | None]) -> list[str]:
        """The HTML for each reader, who is known by their result or has none."""
        self._parts.begin_update()
        daily, frame = rankings.daily, get_template("stats/daily/live.html")
        turnout = self._parts.render("turnout", count=rankings.players, share=rankings.share_won)
        leading = {result.player_id for result in rankings.top}

        @cache
        def place(sort_key: int, visibility: int) -> tuple[Standing, str, SafeString]:
            mine = rankings.standing(sort_key, visibility)
            said = {"rank": words.place(mine.rank), "players": words.number(mine.field)}
            return mine, words.number(mine.rank), self._parts.render("place", mine=mine, **said)

        @cache
        def histogram(my_moves: int | None) -> str:
            bars = tuple(rankings.bars(my_moves))
            return self._parts.render("histogram", bars=bars) if bars else ""

        @cache
        def leaders(marked: int | None) -> str:
            return self._leaders(rankings, marked) if leading else ""

        def html_for(result: Result | None) -> str:
            own: dict[str, str] = {}
            if result:
                mine, own["rank"], own["place"] = place(result.sort_key, result.visibility)
                own["figures"] = self._parts.render(
                    "figures", entry=result, day=daily.date, par=daily.deal.par
                )
                if mine.is_ranked and result.player_id not in leading:
                    own["apart"] = self._parts.render("cells", entry=result, mine=True)
            shared = {
                "turnout": turnout,
                "head": self._parts.render("leaders_head", apart="apart" in own),
                "leaders": leaders(
                    result.player_id if result and result.player_id in leading else None
                ),
                "histogram": histogram(result.moves if result and result.won else None),
            }
            return frame.render(shared | own)

        return [html_for(result) for result in readers]

    def _leaders(self, rankings: Rankings, marked: int | None) -> SafeString:
        rows = []
        for result in rankings.top:
            rank = rankings.standing(result.sort_key, result.visibility).rank
            mine = result.player_id == marked
            rows.append((str(rank), self._parts.render("cells", entry=result, mine=mine), mine))
        return self._parts.render("leaders", rows=tuple(rows))
