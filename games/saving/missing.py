"""Finds which of a browser's saved games the server has lost, as it can by a restore or a prune.

`static/js/store/resending.js` writes the summaries. Asking stores nothing.
"""

import re
import zlib
from typing import NamedTuple
from uuid import UUID

from games.models import Game, Player

MOST_SUMMARIES = 200
"""A browser keeps 100 saved games."""

_SUMMARY = re.compile(
    r"(?P<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    r" (?P<rules>[\w-]{1,32}) (?P<deal>\w{1,104})"
    r" (?P<length>\d{1,10}) (?P<checksum>\d{1,10}) (?P<elapsed_ms>\d{1,10})"
    r" (?P<given_up>[01]) (?P<helped>[01])",
    re.ASCII,
)


class Summary(NamedTuple):
    """What a browser believes that the server has of one game."""

    id: UUID
    rules: str
    deal: str
    length: int
    """Of the log, in characters."""
    checksum: int
    """The log's Adler-32."""
    elapsed_ms: int
    given_up: bool
    helped: bool

    def is_within(self, game: Game | None) -> bool:
        """Another device may have played on. A game with no action needs no row."""
        if game is None:
            return self.length == 0
        return (
            zlib.adler32(game.log[: self.length].encode()) == self.checksum
            and game.elapsed_ms >= self.elapsed_ms
            and (game.given_up_at is not None or not self.given_up)
        )


def read_summaries(text: str) -> list[Summary]:
    """One a line. A damaged line is passed over, so that it does not hide the other games."""
    lines = text.split("\n", MOST_SUMMARIES)[:MOST_SUMMARIES]
    return [
        Summary(
            UUID(found["id"]),
            found["rules"],
            found["deal"],
            int(found["length"]),
            int(found["checksum"]),
            int(found["elapsed_ms"]),
            found["given_up"] == "1",
            found["helped"] == "1",
        )
        for found in map(_SUMMARY.fullmatch, lines)
        if found
    ]


def missing(player: Player | None, summaries: list[Summary]) -> list[UUID]:
    rows = Game.objects.of(player).filter(uuid__in=[each.id for each in summaries])
    games = {game.uuid: game for game in rows.only("uuid", "log", "elapsed_ms", "given_up_at")}
    helped = _helped_among(player, [each for each in summaries if each.helped])
    return [
        each.id
        for each in summaries
        if not each.is_within(games.get(each.id))
        or (each.helped and (each.rules, each.deal) not in helped)
    ]


def _helped_among(player: Player | None, summaries: list[Summary]) -> set[tuple[str, str]]:
    if not player:
        return set()
    rows = player.help.filter(
        deal__rules__in={each.rules for each in summaries},
        deal__code__in={each.deal for each in summaries},
    )
    return set(rows.values_list("deal__rules", "deal__code"))
