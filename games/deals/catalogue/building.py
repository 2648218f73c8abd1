"""Choosing the catalogue's deals. The result depends on nothing but the shelves asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from games.deals.catalogue import WELCOMING, ProvenDeal
from games.deals.catalogue.grading import graded
from games.deals.dailies import RULES, Kind
from games.engine import KING_TUT, RULE_SETS, Deal, Position, Rules
from games.solver import Level, rate, solve
from games.solver.parallel import in_order
from games.solver.traps import traps

_FIRST_DAILY = 1_000_001
"""Far beyond the pool, so that the pool can grow without moving a daily."""
_DAILIES_APART = 100_000
"""Each rule set's dailies have numbers of their own, so that no two are the same cards."""
_DOUBT = 0.08
"""Five standard errors of a rating, as hundreds of deals turn on one even choice."""
_SECOND_OPINION = -1
"""A seed that tests and benchmarks leave alone, so that their playouts stay fresh."""
_GLANCE = 100
"""Most deals are hard. One that loses this many playouts in a row can only be taken as hard."""


@dataclass(frozen=True)
class ShelfPlan:
    """What to put on a shelf: so many deals of each level, the first that qualify by number."""

    rules: Rules
    sizes: Mapping[Level, int]
    daily: bool = False
    first: int = 1
    gentle: bool = False
    """It takes only deals that careless play mostly wins, but can lose."""


def shelves(most: int | None = None) -> list[ShelfPlan]:
    """What the catalogue holds, or a sample of it with at most so many deals a level."""

    def sizes(easy: int = 0, medium: int = 0, hard: int = 0) -> dict[Level, int]:
        wanted = {Level.EASY: easy, Level.MEDIUM: medium, Level.HARD: hard}
        return {level: min(size, most) if most else size for level, size in wanted.items()}

    pools = [
        ShelfPlan(rules, sizes(1000, 1000, 1000) if rules == KING_TUT else sizes(300, 300, 300))
        for rules in RULE_SETS.values()
    ]
    # Ten years of weeks with two easy days, three medium and two hard.
    dailies = [ShelfPlan(KING_TUT, sizes(1100, 1650, 1100))]
    # Nearly seven years of each of the others, since players may also open a site's past dates.
    dailies += [ShelfPlan(rules, sizes(easy=2520), gentle=True) for rules in RULES[Kind.PYRAMID]]
    dailies += [ShelfPlan(rules, sizes(medium=840)) for rules in RULES[Kind.SPECIAL]]
    return pools + [
        replace(plan, daily=True, first=_FIRST_DAILY + place * _DAILIES_APART)
        for place, plan in enumerate(dailies)
    ]


def build(plans: list[ShelfPlan], jobs: int = 1) -> Iterator[ProvenDeal]:
    for plan in plans:
        deals = list(_fill(plan, jobs))
        yield from deals if plan.daily else graded(deals)


class _Candidate(NamedTuple):
    plan: ShelfPlan
    number: int
    open_levels: frozenset[Level]
    """The levels that had room when it was sent out. That only saves work: a level never regains
    room, and what is kept is decided afterwards, in order."""


def _fill(plan: ShelfPlan, jobs: int) -> Iterator[ProvenDeal]:
    room = Counter(plan.sizes)
    candidates = (
        _Candidate(plan, number, frozenset(level for level in room if room[level]))
        for number in count(plan.first)
    )
    for proven in in_order(_examine, candidates, jobs=jobs, batch=4):
        if proven and room[Level(proven.level)]:
            room[Level(proven.level)] -= 1
            yield proven
        if not room.total():
            return


def _examine(candidate: _Candidate) -> ProvenDeal | None:
    plan, number, levels = candidate
    rules = plan.rules
    deal = Deal.numbered(number)
    opening = Position.opening(rules, deal)
    if not takes_some_reaching(opening):
        return None
    if not rate(rules, deal, playouts=_GLANCE).careless:
        levels &= {Level.HARD}
    if not levels:
        return None
    rating = rate(rules, deal)
    if rating.level not in levels or _may_be_lucky(rules, deal, rating.careless):
        return None
    if plan.gentle and not WELCOMING <= rating.careless < 1:
        return None
    par = solve(opening, par=True).par
    if par is None:
        return None
    if not rules.has_par:
        par = 0
    proven = ProvenDeal(rules.name, number, par, rating.level.value, rating.careless, plan.daily)
    if plan.daily or rating.level is not Level.HARD:
        return proven
    return proven._replace(traps=traps(opening))


def takes_some_reaching(opening: Position) -> bool:
    """Whether the goal and what lies on it are half the layout. Aces on top make no game."""
    layout, goal = opening.rules.layout, opening.goal_left
    slots = [slot for slot, card in enumerate(opening.pyramid) if card in goal]
    return 2 * len(set(slots).union(*(layout.blockers[slot] for slot in slots))) >= layout.size


def _may_be_lucky(rules: Rules, deal: Deal, careless: float) -> bool:
    """Whether a deal passes for welcoming so narrowly that its playouts may have flattered it."""
    if not WELCOMING <= careless < WELCOMING + 2 * _DOUBT:
        return False
    return min(careless, rate(rules, deal, seed=_SECOND_OPINION).careless) < WELCOMING + _DOUBT
