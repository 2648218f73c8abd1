"""A finer measure of what is hard: how many losing moves a careless player has to be kept from."""

from __future__ import annotations

from random import Random
from statistics import fmean

from games.engine import Move, Position
from games.solver.solving import Verdict, solve

GAMES = 20


def traps(position: Position) -> float:
    """The mean of `GuardedPlayer.refusals`, with the same result every time."""
    player, chance = GuardedPlayer(position), Random(0)
    return fmean(player.refusals(chance) for _ in range(GAMES))


class GuardedPlayer:
    """Plays a winnable position carelessly, but is refused each move that would lose."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._winnable: dict[object, bool] = {}

    def refusals(self, chance: Random) -> int:
        """Win one game. A move that is refused again and again counts once."""
        position = self._start
        refused: set[Move] = set()
        while not position.won:
            removals = sorted(position.removals(), key=lambda _: chance.random())
            for move in filter(None, [*removals, position.stock_move()]):
                if not move.cards or self._can_win(position.after(move)):
                    position = position.after(move)
                    break
                refused.add(move)
        return len(refused)

    def _can_win(self, position: Position) -> bool:
        if _key(position) not in self._winnable:
            solution = solve(position)
            self._winnable[_key(position)] = solution.verdict is Verdict.WINNABLE
            for move in solution.moves:
                position = position.after(move)
                self._winnable[_key(position)] = True
        return self._winnable[_key(position)]


def _key(position: Position) -> object:
    """All that the outcome depends on."""
    limited_pass = position.pass_number if position.rules.passes else 0
    return position.pyramid, position.stock, position.waste, limited_pass
