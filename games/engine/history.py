"""The log of a game, and what replaying it gives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from games.engine.deals import Deal
from games.engine.errors import IllegalMoveError, NotationError
from games.engine.messages import _
from games.engine.moves import Move
from games.engine.position import Position
from games.engine.refusals import Reason, Refusal
from games.engine.rules import Rules


class Command(StrEnum):
    """The actions of a log that are not moves."""

    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"


Action = Move | Command

_COMMANDS = {command.value: command for command in Command}


def parse_log(text: str) -> tuple[Action, ...]:
    """Read actions separated by spaces. Raises `NotationError`, naming the one at fault."""
    actions: list[Action] = []
    for number, word in enumerate(text.split(), start=1):
        try:
            actions.append(_COMMANDS.get(word) or Move.parse(word))
        except NotationError as error:
            message = _("Action %(number)d: %(reason)s", number=number, reason=error.message)
            raise NotationError(message) from None
    return tuple(actions)


def format_log(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))


def plays(actions: Iterable[Action]) -> bool:
    """Whether any of these changes the board, as all but a `hint` do."""
    return any(action is not Command.HINT for action in actions)


@dataclass(frozen=True, slots=True)
class History:
    """A replayed game."""

    rules: Rules
    deal: Deal
    log: tuple[Action, ...]
    moves: tuple[Move, ...]
    """The moves still standing."""
    positions: tuple[Position, ...]
    """The opening, then the position after each standing move."""
    undone: tuple[Move, ...]
    """The moves that redo would play, next one last."""
    trail: tuple[Position, ...]
    """The opening, then the position after each action of the log, undone or not."""

    @staticmethod
    def replay(rules: Rules, deal: Deal, log: Iterable[Action] = ()) -> History:
        """Play a log from the opening. Raises `IllegalMoveError`, naming the action at fault."""
        return History.starting_at(Position.opening(rules, deal), deal).after(*log)

    @staticmethod
    def starting_at(position: Position, deal: Deal) -> History:
        start = (position,)
        return History(position.rules, deal, (), moves=(), positions=start, undone=(), trail=start)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def assisted(self) -> bool:
        """Whether the log has a hint at all. It is the move after one that is `helped`."""
        return Command.HINT in self.log

    @property
    def helped(self) -> bool:
        return self.assisted and plays(self.log[self.log.index(Command.HINT) :])

    def after(self, *actions: Action) -> History:
        """This game with more actions played."""
        moves = list(self.moves)
        positions = list(self.positions)
        undone = list(self.undone)
        trail = list(self.trail)
        for number, action in enumerate(actions, start=len(self.log) + 1):
            try:
                _play(action, moves, positions, undone)
            except IllegalMoveError as error:
                message = _(
                    "Action %(number)d (%(action)s): %(reason)s",
                    number=number,
                    action=action,
                    reason=error.message,
                )
                raise IllegalMoveError(message) from None
            trail.append(positions[-1])
        return replace(
            self,
            log=self.log + actions,
            moves=tuple(moves),
            positions=tuple(positions),
            undone=tuple(undone),
            trail=tuple(trail),
        )


def _play(action: Action, moves: list[Move], positions: list[Position], undone: list[Move]) -> None:
    """Apply one action in place, so that a replay costs no more than its length."""
    if positions[-1].won:
        raise IllegalMoveError(Refusal(Reason.ALREADY_WON).message)
    if isinstance(action, Move):
        positions.append(positions[-1].after(action))
        moves.append(action)
        undone.clear()
    elif action is Command.UNDO:
        if not moves:
            raise IllegalMoveError(Refusal(Reason.NOTHING_TO_UNDO).message)
        positions.pop()
        undone.append(moves.pop())
    elif action is Command.REDO:
        if not undone:
            raise IllegalMoveError(Refusal(Reason.NOTHING_TO_REDO).message)
        moves.append(undone.pop())
        positions.append(positions[-1].after(moves[-1]))
