"""Recounts the games of a release 1.0 export, as the migration `games.0003` does stored ones.

That release wrote no time for giving up or for help, and marked a game as soon as it was left.
"""

import uuid
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from games.saving.help import plays, plays_after_hint
from games.saving.sync import Submission

Fields = Mapping[str, Any]


class Summary(NamedTuple):
    """What the recount needs of a game. A file's worth of replays would fill the memory."""

    id: uuid.UUID
    parent: uuid.UUID | None
    rules: str
    played: bool
    ended_at: datetime
    only_looked_back: bool

    @staticmethod
    def of(game: Submission) -> "Summary":
        history = game.history
        looked_back = history.assisted and not plays_after_hint(history.log)
        played = plays(history.log)
        return Summary(game.id, game.parent, history.rules.name, played, game.ended_at, looked_back)


def recounted(games: Sequence[tuple[Fields, Summary]], now: datetime) -> list[Fields]:
    """The games' fields. Those from a later release stay as they are."""
    played = sorted((game for _, game in games if game.played), key=lambda game: game.ended_at)
    last_under = {game.rules: game for game in played}
    retried = {game.parent for game in played}

    def corrected(fields: Fields, game: Summary) -> Fields:
        changes: dict[str, Any] = {}
        last = played[-1] if played and fields.get("daily") else last_under.get(game.rules)
        if game is last or game.id in retried:
            changes["moved_on"] = False
        if game.only_looked_back:
            # The review may have come long after its last move. It must not mark the tries between.
            changes["helped_at"] = now
        return {**fields, **changes}

    return [
        fields if "given_up_at" in fields else corrected(fields, game) for fields, game in games
    ]
