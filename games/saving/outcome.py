"""The one definition of "lost". The twin of `static/js/game/outcome.js`."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeVar

from games.engine import Status


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    OPEN = "open"


class Played(Protocol):
    """What an outcome depends on, of a game in which a move was made."""

    @property
    def status(self) -> str: ...

    @property
    def ended_at(self) -> datetime: ...

    @property
    def given_up_at(self) -> datetime | None: ...

    @property
    def helped(self) -> bool: ...


class Decision(NamedTuple):
    at: datetime
    outcome: Outcome


AnyPlayed = TypeVar("AnyPlayed", bound=Played)


def deciding_game(family: Sequence[AnyPlayed]) -> AnyPlayed:
    """A family's first win, or else its latest game. Its games come in order of last move."""
    return next((game for game in family if game.status == Status.WON), family[-1])


def outcome_of(family: Sequence[Played]) -> Outcome:
    """A family is lost from when one of its games is given up until one of them is won."""
    if any(game.status == Status.WON for game in family):
        return Outcome.WON
    return Outcome.LOST if any(game.given_up_at for game in family) else Outcome.OPEN


def first_decision(family: Sequence[Played]) -> Decision | None:
    """What streaks go by. Nothing that is played afterwards changes it."""
    wins = [Decision(game.ended_at, Outcome.WON) for game in family if game.status == Status.WON]
    losses = [Decision(game.given_up_at, Outcome.LOST) for game in family if game.given_up_at]
    return min(wins + losses, key=lambda decision: decision.at, default=None)


def won_without_help(family: Sequence[Played]) -> bool | None:
    """What a decided family says of its player's skill. None for a win that took help.

    A dead end that came before any help is a loss here, even if a review then led to a win.
    """
    first = first_decision(family)
    if first is None:
        return None
    if first.outcome is Outcome.LOST:
        return False
    if not deciding_game(family).helped:
        return True
    stuck_before_help = any(game.status == Status.STUCK and not game.helped for game in family)
    return False if stuck_before_help else None
