"""Each family's eight cards as a game of their own, with every other card out of the way.

The real game is never shorter than these six games and the kings together, and is lost if one is.
"""

from __future__ import annotations

from games.solver.native.bits import FAMILIES, KINGS, count, first, members, partners, rest
from games.solver.native.compiling import helper
from games.solver.native.table import Table

NEVER = 100
"""The length of a game that cannot be won."""


@helper
def _can_pair(table: Table, cards: int, one: int, other: int) -> bool:
    pair = 1 << one | 1 << other
    if not pair & table.triangle:
        return bool(table.open_stock)
    in_the_way = (table.blockers[one] | table.blockers[other]) & cards
    if table.cover_pairs:
        in_the_way &= ~((table.covers[one] | table.covers[other]) & pair)
    return bool(in_the_way == 0)


@helper
def tabulate(table: Table) -> None:
    """For every set of a family's cards, find the fewest removals that win its game."""
    for family in range(FAMILIES):
        for byte in range(256):
            cards = byte << 8 * family
            fewest = NEVER if cards & table.goal else 0
            lows = (byte & 0xF) << 8 * family
            while lows:
                low = first(lows)
                highs = cards & partners(low)
                while highs:
                    high = first(highs)
                    if _can_pair(table, cards, low, high):
                        after = members(cards ^ 1 << low ^ 1 << high, family)
                        fewest = min(fewest, 1 + table.removals[family, after])
                    highs = rest(highs)
                lows = rest(lows)
            table.removals[family, byte] = fewest


@helper
def removals_saved(table: Table, cards: int, taken: int) -> int:
    """How much a removal lowers `fewest_removals`: 1 at best, and far below 0 if it is fatal."""
    family = first(taken) >> 3
    if family == FAMILIES:
        return count(taken & table.goal)
    lengths = table.removals[family]
    return int(lengths[members(cards, family)] - lengths[members(cards ^ taken, family)])


@helper
def is_fatal(table: Table, cards: int, taken: int) -> bool:
    """Whether a removal leaves cards of its family that can never all go."""
    return removals_saved(table, cards, taken) < -NEVER // 2


@helper
def fewest_removals(table: Table, cards: int) -> int:
    """No win takes fewer removals than this. `NEVER` or more means that there is no win."""
    total = count(cards & table.goal & KINGS)
    for family in range(FAMILIES):
        total += table.removals[family, members(cards, family)]
    return total
