"""Dividing a pool's levels into grades."""

from bisect import bisect_right
from collections.abc import Sequence

from games.deals.catalogue import ProvenDeal
from games.deals.grades import GRADES

_BOUNDS = {
    "easy": (1 / 3, 2 / 3),
    "medium": (1 / 3, 2 / 3),
    # The hardest deals differ the most, so the top grades are narrow.
    "hard": (0.35, 0.65, 0.85),
}
"""The shares of a level that come before each of its later grades."""


def graded(pool: Sequence[ProvenDeal]) -> list[ProvenDeal]:
    """One rule set's deals, in the same order, each with its grade."""
    grades = {}
    for level, bounds in _BOUNDS.items():
        ranked = sorted((deal for deal in pool if deal.level == level), key=_hardness)
        for place, deal in enumerate(ranked):
            grades[deal.number] = GRADES[level][bisect_right(bounds, place / len(ranked))]
    return [deal._replace(grade=grades[deal.number]) for deal in pool]


def _hardness(deal: ProvenDeal) -> tuple[float, float]:
    """Careless play tells easy and medium deals apart. It wins hardly any hard one."""
    return deal.traps, -deal.careless
