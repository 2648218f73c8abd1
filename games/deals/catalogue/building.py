"""Choosing the catalogue's deals. The result depends on nothing but the shelves asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from games.deals.catalogue import WELCOMING, Entry
from games.engine import KING_TUT, RULE_SETS, Deal, Position, Rules
from games.solver import Level, rate, solve
from games.solver.parallel import in_order

_FIRST_DAILY = 1_000_001
"""Far beyond the pool, so that the pool can grow without moving a daily."""
_DOUBT = 0.08
"""Five standard errors of a rating, as hundreds of deals turn on one even choice."""
_SECOND_OPINION = -1
"""A seed that tests and benchmarks leave alone, so that their playouts stay fresh."""
_GLANCE = 100
"""Most deals are hard. One that loses this many playouts in a row can only be taken as hard."""


@dataclass(frozen=True)
class Shelf:
    """So many deals of each level: the first that qualify, counting up from a deal number."""

    rules: Rules
    sizes: Mapping[Level, int]
    daily: bool = False


def shelves(most: int | None = None) -> list[Shelf]:
    """What the catalogue holds, or a sample of it with at most so many deals a level."""

    def sizes(*wanted: int) -> dict[Level, int]:
        return {level: min(size, most or size) for level, size in zip(Level, wanted, strict=True)}

    pools = [
        Shelf(rules, sizes(1000, 1000, 1000) if rules == KING_TUT else sizes(300, 300, 300))
        for rules in RULE_SETS.values()
    ]
    # Ten years of weeks with two easy days, three medium and two hard.
    return [*pools, Shelf(KING_TUT, sizes(1100, 1650, 1100), daily=True)]


def build(wanted: list[Shelf], jobs: int = 1) -> Iterator[Entry]:
    for shelf in wanted:
        yield from _fill(shelf, jobs)


def _fill(shelf: Shelf, jobs: int) -> Iterator[Entry]:
    room = Counter(shelf.sizes)
    # Each candidate is told which levels had room when it was sent out. That only saves work:
    # a level never regains room, and what is kept is decided here, in order.
    candidates = (
        (shelf, number, frozenset(+room)) for number in count(_FIRST_DAILY if shelf.daily else 1)
    )
    for entry in in_order(_examine, candidates, jobs=jobs, batch=4):
        if entry and room[Level(entry.level)]:
            room[Level(entry.level)] -= 1
            yield entry
        if not room.total():
            return


def _examine(candidate: tuple[Shelf, int, frozenset[Level]]) -> Entry | None:
    shelf, number, levels = candidate
    rules, deal = shelf.rules, Deal.numbered(number)
    if not rate(rules, deal, playouts=_GLANCE).careless:
        levels &= {Level.HARD}
    if not levels or (difficulty := rate(rules, deal)).level not in levels:
        return None
    if _may_be_lucky(rules, deal, difficulty.careless):
        return None
    par = solve(Position.opening(rules, deal), par=True).par
    if par is None:
        return None
    return Entry(rules.name, number, par, difficulty.level.value, difficulty.careless, shelf.daily)


def _may_be_lucky(rules: Rules, deal: Deal, careless: float) -> bool:
    """Whether a deal passes for welcoming so narrowly that its playouts may have flattered it."""
    if not WELCOMING <= careless < WELCOMING + 2 * _DOUBT:
        return False
    return min(careless, rate(rules, deal, seed=_SECOND_OPINION).careless) < WELCOMING + _DOUBT
