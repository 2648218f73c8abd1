"""How hard a deal is: how often a careless player wins it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b

from games.engine import Deal, Position, Rules

PLAYOUTS = 1000


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Difficulty:
    careless: float
    """The share of playouts won by always taking a random available removal."""
    level: Level


def rate(rules: Rules, deal: Deal, *, playouts: int = PLAYOUTS, seed: int = 0) -> Difficulty:
    """Measure a deal, with the same result every time. Another `seed` gives fresh playouts.

    The level says nothing of whether the deal can be won: one that cannot is rated hard.
    """
    if playouts < 1:
        raise ValueError("A rating needs at least one playout")
    careless = careless_share(Position.opening(rules, deal), playouts, f"{seed} {Deal(deal.cards)}")
    easy, medium = _thresholds(rules)
    if careless >= easy:
        return Difficulty(careless, Level.EASY)
    if careless >= medium:
        return Difficulty(careless, Level.MEDIUM)
    return Difficulty(careless, Level.HARD)


def careless_share(position: Position, playouts: int, seed: str) -> float:
    """The share of games from here that careless play wins."""
    from games.solver.native import careless_wins

    digest = blake2b(seed.encode(), digest_size=7).digest()
    return careless_wins(position, playouts, int.from_bytes(digest)) / playouts


def _thresholds(rules: Rules) -> tuple[float, float]:
    """The least careless win rate of an easy deal, and of a medium one.

    The more forgiving the rules, the higher the bars, so that no level is left nearly empty.
    """
    if rules.draw == 3 or rules.passes == 1:
        return 0.3, 0.01
    if rules.open_stock or rules.clear_all:
        return 0.3, 0.05
    return 0.7, 0.3
