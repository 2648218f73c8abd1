"""The kings and pairs that can be taken. A removal is the set of cards that it takes."""

from __future__ import annotations

from games.solver.native.bits import KINGS, first, partners, rest
from games.solver.native.compiling import helper
from games.solver.native.problem import Integers, Problem

MOST_AT_ONCE = 128
"""More than all the removals that can be reached from one position by dealing on."""


@helper
def pair_up(card: int, others: int, found: Integers, size: int) -> int:
    """Append a king alone, or a card with each partner among `others`. Returns the new size."""
    if 1 << card & KINGS:
        found[size] = 1 << card
        return size + 1
    mates = others & partners(card)
    while mates:
        found[size] = 1 << card | 1 << first(mates)
        size += 1
        mates = rest(mates)
    return size


@helper
def list_layout_removals(
    problem: Problem, cards: int, free: int, found: Integers, size: int
) -> int:
    """Append the removals that need no talon card. Returns the new size."""
    unseen = free
    while unseen:
        size = pair_up(first(unseen), unseen, found, size)
        unseen = rest(unseen)
    covered = cards & problem.layout & ~free if problem.cover_pairs else 0
    while covered:
        card = first(covered)
        covers = problem.covers[card] & cards
        if covers & free & partners(card) and not rest(covers):
            found[size] = 1 << card | covers
            size += 1
        covered = rest(covered)
    return size
