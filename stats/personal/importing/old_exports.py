"""Recounts the games of a release 1.0 export, as the migration `games.0003` does stored ones.

That release wrote no time for giving up, and marked a game as soon as it was left.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.history import plays
from games.saving.sync import Submission
from stats.personal.importing.reading import Fields


class Summary(NamedTuple):
    """What the recount needs of a game, in JSON's types. Replays would fill the memory."""

    id: str
    parent: str | None
    rules: str
    played: bool
    ended_at: float

    @staticmethod
    def of(game: Submission) -> "Summary":
        history = game.history
        return Summary(
            id=str(game.id),
            parent=str(game.parent) if game.parent else None,
            rules=history.rules.name,
            played=plays(history.log),
            ended_at=game.ended_at.timestamp(),
        )


class Recount:
    """Made from all the games of a file, since each one's fate depends on those after it."""

    def __init__(self, games: Sequence[Summary]) -> None:
        played = sorted((game for game in games if game.played), key=lambda game: game.ended_at)
        self._last = played[-1] if played else None
        self._last_under = {game.rules: game for game in played}
        self._retried = {game.parent for game in played}

    def corrected(self, fields: Fields, game: Summary) -> Fields:
        """A game's fields. Those from a later release stay as they are."""
        if "given_up_at" in fields:
            return fields
        last = self._last if fields.get("daily") else self._last_under.get(game.rules)
        if game == last or game.id in self._retried:
            return fields | {"moved_on": False}
        return fields
