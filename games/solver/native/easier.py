"""The easier game, in which every talon card is always at hand.

Whatever wins the real game wins this one, so a position that is lost here is lost. Talon cards
of one rank are all alike here, which leaves so few positions that the answers can be remembered.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from games.solver.native.bits import (
    FAMILIES,
    KINGS,
    count,
    family_of,
    first,
    members,
    partners,
    rest,
    scatter,
)
from games.solver.native.compiling import helper
from games.solver.native.families import NEVER, fewest_removals
from games.solver.native.removals import MOST_AT_ONCE, list_triangle_removals, pair_up
from games.solver.native.table import MOST_REMOVALS, Integers, Table, free_cards

Memo: TypeAlias = Any
"""A record of the type `MEMO`."""

_ANSWERS = 2**15
_LOST, _WON = 1 << 60, 1 << 61
_DEPTH = MOST_REMOVALS + 1

MEMO = np.dtype(
    [
        # For each family's cards, the same triangle cards with the lowest suits in the talon.
        ("alike", np.uint8, (FAMILIES, 256)),
        # A set of cards, plus `_LOST` or `_WON`. A newer answer may displace an older one.
        ("answers", np.int64, _ANSWERS),
        # For each depth of the search: the position, its removals, and how many are untried.
        ("path", np.int64, _DEPTH),
        ("options", np.int64, (_DEPTH, MOST_AT_ONCE)),
        ("untried", np.int64, _DEPTH),
    ]
)


@helper
def prepare(table: Table, memo: Memo) -> None:
    for family in range(FAMILIES):
        talon = members(table.cards & ~table.triangle, family)
        for byte in range(256):
            alike = byte & ~talon
            for rank in (0x0F, 0xF0):
                spare = talon & rank
                for _ in range(count(byte & spare)):
                    alike |= 1 << first(spare)
                    spare = rest(spare)
            memo.alike[family, byte] = alike


@helper
def _simplified(table: Table, memo: Memo, cards: int) -> int:
    simple: int = cards & KINGS & table.triangle
    for family in range(FAMILIES):
        simple |= memo.alike[family, members(cards, family)] << 8 * family
    return simple


@helper
def _list_options(table: Table, cards: int, found: Integers) -> int:
    """Write the removals worth trying into `found`, the most promising last."""
    free = unseen = free_cards(table, cards)
    size = 0
    while unseen:
        card = first(unseen)
        # The highest suit, so that the cards left need no simplifying.
        spares = cards & ~table.triangle & partners(card)
        while rest(spares):
            spares = rest(spares)
        size = pair_up(card, spares & ~KINGS, found, size)
        unseen = rest(unseen)
    size = list_triangle_removals(table, cards, free, found, size)
    kept = 0
    for option in range(size):
        taken = found[option]
        if fewest_removals(table, cards ^ taken) < NEVER:
            if taken & KINGS or not (cards ^ taken) & table.triangle & family_of(taken):
                # No triangle card has any other use for these.
                found[0] = taken
                return 1
            found[kept] = taken
            kept += 1
    return kept


@helper
def can_win(table: Table, memo: Memo, cards: int) -> bool:
    """Search the easier game depth first. Each family's own game must be winnable from `cards`."""
    cards = _simplified(table, memo, cards)
    depth = -1
    while True:
        answer = memo.answers[scatter(cards) % _ANSWERS]
        if answer == cards | _WON or not cards & table.triangle:
            for level in range(depth + 1):
                _remember(memo, memo.path[level], _WON)
            return True
        if answer != cards | _LOST:
            depth += 1
            memo.path[depth] = cards
            memo.untried[depth] = _list_options(table, cards, memo.options[depth])
        while depth >= 0 and not memo.untried[depth]:
            _remember(memo, memo.path[depth], _LOST)
            depth -= 1
        if depth < 0:
            return False
        memo.untried[depth] -= 1
        cards = memo.path[depth] ^ memo.options[depth, memo.untried[depth]]


@helper
def _remember(memo: Memo, cards: int, answer: int) -> None:
    memo.answers[scatter(cards) % _ANSWERS] = cards | answer
