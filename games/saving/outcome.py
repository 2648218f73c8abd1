"""The one definition of "lost" and of "helped". The twin of `static/js/game/outcome.js`."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import StrEnum
from typing import Protocol, TypeVar

from games import engine
from games.dates import is_over
from games.engine import Status
from games.models import Game, Player
from games.models.games import GameQuerySet


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    OPEN = "open"


class Played(Protocol):
    """What an outcome depends on, of a game in which a move was made."""

    @property
    def status(self) -> str: ...

    @property
    def moved_on(self) -> bool: ...

    @property
    def daily(self) -> date | None: ...


AnyPlayed = TypeVar("AnyPlayed", bound=Played)


def deciding_game(family: Sequence[AnyPlayed]) -> AnyPlayed:
    """A family's first win, or else its latest game. Its games come in order of last action."""
    return next((game for game in family if game.status == Status.WON), family[-1])


def outcome_of(family: Sequence[Played], now: datetime) -> Outcome:
    """A family is lost once the player has left its latest game, or its daily is over."""
    game = deciding_game(family)
    if game.status == Status.WON:
        return Outcome.WON
    if game.moved_on or (game.daily and is_over(game.daily, now)):
        return Outcome.LOST
    return Outcome.OPEN


def was_given_up(game: Played) -> bool:
    """Whether a game was left while a pair could still come up."""
    return game.moved_on and game.status == Status.PLAYING


def helped_games(player: Player | None) -> GameQuerySet:
    """The games whose help carries over to the player's later tries at the same deal."""
    return Game.objects.of(player).filter(assisted=True)


def opening_log(
    player: Player | None, rules: engine.Rules, deal: engine.Deal
) -> list[engine.Action]:
    """How a new try at a deal begins: with a `hint`, if help carries over to it."""
    return [engine.Command.HINT] if helped_games(player).on(rules, deal).exists() else []


def was_helped(game: Game, tries: Iterable[Game]) -> bool:
    """Whether a game had help, or followed a try that did on a device which did not know of it.

    The order is that of the player's own clock, since games arrive in any order.
    """
    earlier = (other for other in tries if other.ended_at <= game.ended_at)
    return game.assisted or any(other.assisted for other in earlier)
