"""Each rank pair's eight cards as a game of their own, with every other card out of the way.

The real game is never shorter than these six games and the kings together, and is lost if one is.
"""

from __future__ import annotations

from games.solver.native.bits import KINGS, RANK_PAIRS, count, first, members, partners, rest
from games.solver.native.compiling import helper
from games.solver.native.problem import Problem

NEVER = 100
"""The length of a game that cannot be won."""


@helper
def _can_pair(problem: Problem, cards: int, one: int, other: int) -> bool:
    pair = 1 << one | 1 << other
    if not pair & problem.layout:
        return bool(problem.open_stock)
    in_the_way = (problem.blockers[one] | problem.blockers[other]) & cards
    if problem.cover_pairs:
        in_the_way &= ~((problem.covers[one] | problem.covers[other]) & pair)
    return bool(in_the_way == 0)


@helper
def tabulate(problem: Problem) -> None:
    """For every set of a rank pair's cards, find the fewest removals that win its game."""
    for rank_pair in range(RANK_PAIRS):
        for byte in range(256):
            cards = byte << 8 * rank_pair
            fewest = NEVER if cards & problem.goal else 0
            lows = (byte & 0xF) << 8 * rank_pair
            while lows:
                low = first(lows)
                highs = cards & partners(low)
                while highs:
                    high = first(highs)
                    if _can_pair(problem, cards, low, high):
                        after = members(cards ^ 1 << low ^ 1 << high, rank_pair)
                        fewest = min(fewest, 1 + problem.removals[rank_pair, after])
                    highs = rest(highs)
                lows = rest(lows)
            problem.removals[rank_pair, byte] = fewest


@helper
def removals_saved(problem: Problem, cards: int, taken: int) -> int:
    """How much a removal lowers `fewest_removals`: 1 at best, and far below 0 if it is fatal."""
    rank_pair = first(taken) >> 3
    if rank_pair == RANK_PAIRS:
        return count(taken & problem.goal)
    lengths = problem.removals[rank_pair]
    return int(lengths[members(cards, rank_pair)] - lengths[members(cards ^ taken, rank_pair)])


@helper
def is_fatal(problem: Problem, cards: int, taken: int) -> bool:
    """Whether a removal leaves cards of its rank pair that can never all go."""
    return removals_saved(problem, cards, taken) < -NEVER // 2


@helper
def fewest_removals(problem: Problem, cards: int) -> int:
    """No win takes fewer removals than this. `NEVER` or more means that there is no win."""
    total = count(cards & problem.goal & KINGS)
    for rank_pair in range(RANK_PAIRS):
        total += problem.removals[rank_pair, members(cards, rank_pair)]
    return total
