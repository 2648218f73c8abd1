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
    r" (?P<length>\d{1,10}) (?P<checksum>\d{1,10}) (?P<elapsed_ms>\d{1,10})"
    r" (?P<given_up>[01]) (?P<had_help>[01])",
    re.ASCII,
)


class Summary(NamedTuple):
    """What a browser believes that the server has of one game."""

    id: UUID
    length: int
    """Of the log, in characters."""
    checksum: int
    """The log's Adler-32."""
    elapsed_ms: int
    given_up: bool
    had_help: bool

    def is_within(self, game: Game | None) -> bool:
        """Another device may have played on."""
        if game is None:
            return False
        return (
            zlib.adler32(game.log[: self.length].encode()) == self.checksum
            and (len(game.log) > self.length or game.elapsed_ms >= self.elapsed_ms)
            and (game.given_up_at is not None or not self.given_up)
            and (game.helped_at is not None or not self.had_help)
        )


def read_summaries(text: str) -> list[Summary]:
    """One a line. A damaged line is passed over, so that it does not hide the other games."""
    lines = text.split("\n", MOST_SUMMARIES)[:MOST_SUMMARIES]
    return [
        Summary(
            UUID(found["id"]),
            int(found["length"]),
            int(found["checksum"]),
            int(found["elapsed_ms"]),
            found["given_up"] == "1",
            found["had_help"] == "1",
        )
        for found in map(_SUMMARY.fullmatch, lines)
        if found
    ]


def missing(player: Player | None, summaries: list[Summary]) -> list[UUID]:
    rows = Game.objects.of(player).filter(uuid__in=[each.id for each in summaries])
    compared = rows.only("uuid", "log", "elapsed_ms", "given_up_at", "helped_at")
    games = {game.uuid: game for game in compared}
    return [each.id for each in summaries if not each.is_within(games.get(each.id))]
