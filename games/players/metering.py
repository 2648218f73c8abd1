"""Counts what saving games costs the server against the limits of the address that sends them.

An ordinary move counts as nothing, so it never waits for a counter or for a neighbour's flood.
"""

from dataclasses import dataclass

from django.http import HttpRequest

from games.players import limits
from games.saving.forms import MAX_LOG_ACTIONS
from games.web.errors import Refused


@dataclass(frozen=True)
class AddressMeter:
    """A `games.saving.sync.Meter`. What it counts may raise `Refused`."""

    request: HttpRequest

    def count_replay(self, log: str) -> None:
        """Call it before the replay. A log that is too long is refused unplayed, so it is free."""
        actions = len(log.split(maxsplit=MAX_LOG_ACTIONS))
        if limits.LONG_GAME_ACTIONS < actions <= MAX_LOG_ACTIONS:
            limits.spend(self.request, limits.LONG_GAMES, actions)

    def count_storage(self, stored: str | None, log: str) -> None:
        if more := _games_worth(log) - (0 if stored is None else _games_worth(stored)):
            limits.spend(self.request, limits.NEW_GAMES, more)

    def allows_search(self) -> bool:
        try:
            # A class that plays random deals must leave some for the solver's page.
            limits.spend(self.request, limits.SOLVER_REQUESTS, share=0.5)
        except Refused:
            return False
        return True


def _games_worth(log: str) -> int:
    return 1 + len(log.split()) // limits.ACTIONS_WORTH_A_GAME
