"""Traps: the pairs and kings on offer that would lose a game that can still be won.

How many a careless player has to be kept from is a fine measure of what is hard. How many a real
player avoids is one of skill.
"""

from __future__ import annotations

from random import Random
from statistics import fmean
from typing import NamedTuple

from games.engine import History, Move, Position
from games.solver.solving import DEFAULT_BUDGET, Budget, Verdict, solve

GAMES = 20
ONE_GAME = Budget(positions=4_000_000)
LONGEST_COUNTED = 1000
"""A log with more actions than this is not searched for its traps."""


class TrapsMet(NamedTuple):
    offered: int
    avoided: int
    """Those that were never played while they would lose."""


def traps_met(game: History) -> TrapsMet | None:
    """Lines that were undone count too, and the same move counts once. None past the limits.

    The twin of `static/js/solver/traps.js`.
    """
    if len(game.log) > LONGEST_COUNTED:
        return None
    verdicts = Verdicts(ONE_GAME)
    offered: set[Move] = set()
    played: set[Move] = set()
    now = History.replay(game.rules, game.deal, ())
    for action in (*game.log, None):
        before, now = now, now.after(action) if action else now
        on_offer = _traps_on_offer(before.position, verdicts)
        offered |= on_offer
        played |= on_offer.intersection(now.moves[len(before.moves) :])
        if verdicts.ran_out:
            return None
    return TrapsMet(len(offered), len(offered - played))


def _traps_on_offer(position: Position, verdicts: Verdicts) -> set[Move]:
    removals = [] if position.won else position.removals()
    if not removals or not verdicts.can_win(position):
        return set()
    return {move for move in removals if not verdicts.can_win(position.after(move))}


def traps(position: Position) -> float:
    """The mean of `GuardedPlayer.refusals`, with the same result every time."""
    player, chance = GuardedPlayer(position), Random(0)
    return fmean(player.refusals(chance) for _ in range(GAMES))


class GuardedPlayer:
    """Plays a winnable position carelessly, but is refused each move that would lose."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._verdicts = Verdicts()

    def refusals(self, chance: Random) -> int:
        """Win one game. A move that is refused again and again counts once."""
        position = self._start
        refused: set[Move] = set()
        while not position.won:
            removals = sorted(position.removals(), key=lambda _: chance.random())
            for move in filter(None, [*removals, position.stock_move()]):
                if not move.cards or self._verdicts.can_win(position.after(move)):
                    position = position.after(move)
                    break
                refused.add(move)
        return len(refused)


class Verdicts:
    """Remembers which positions of one deal can be won, and so every one along a winning line."""

    def __init__(self, in_all: Budget | None = None) -> None:
        """Without a budget for all its searches together, each has the usual one."""
        self.ran_out = False
        self._left = in_all.positions if in_all else None
        self._winnable: dict[object, bool] = {}

    def can_win(self, position: Position) -> bool:
        """False also where the budget ran out."""
        if _key(position) not in self._winnable:
            budget = DEFAULT_BUDGET if self._left is None else Budget(max(self._left, 1))
            solution = solve(position, budget=budget)
            if self._left is not None:
                self._left -= solution.effort
            self.ran_out |= solution.verdict is Verdict.UNKNOWN
            self._winnable[_key(position)] = solution.verdict is Verdict.WINNABLE
            for move in solution.moves:
                position = position.after(move)
                self._winnable[_key(position)] = True
        return self._winnable[_key(position)]


def _key(position: Position) -> object:
    """All that the outcome depends on."""
    limited_pass = position.pass_number if position.rules.passes else 0
    return position.pyramid, position.stock, position.waste, limited_pass
