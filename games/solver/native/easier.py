"""The easier game, in which nearly every talon card is always at hand.

Whatever wins the real game wins this one, so a position that is lost here is lost. Talon cards
of one rank are all alike here, which leaves so few positions that the answers can be remembered.

Drawing three from a closed stock, the talon's second card can only be reached by removing its
third, and the first by removing the second. Those three stay a *pile* here, played from the top.
A *key* is a set of cards and, above it, a hexadecimal digit for each rank in the pile, top lowest.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from games.solver.native.bits import (
    CARDS,
    KINGS,
    PACK_SIZE,
    RANK_PAIRS,
    count,
    first,
    members,
    partners,
    rank_pair_of,
    rest,
    scatter,
    unpack,
)
from games.solver.native.compiling import helper
from games.solver.native.problem import MOST_REMOVALS, Integers, Problem, free_cards
from games.solver.native.rank_pairs import is_fatal
from games.solver.native.removals import MOST_AT_ONCE, list_layout_removals, pair_up

Memo: TypeAlias = Any
"""A record of the type `MEMO`."""

_SLOTS = 2**14
DEPTH = MOST_REMOVALS + 1

MEMO = np.dtype(
    [
        # The answers so far. A newer one may displace an older.
        ("keys", np.int64, _SLOTS),
        ("won", np.uint8, _SLOTS),
        # For each depth of the search: the key, the keys it leads to, and how many are untried.
        ("path", np.int64, DEPTH),
        ("options", np.int64, (DEPTH, MOST_AT_ONCE)),
        ("untried", np.int64, DEPTH),
    ]
)


@helper
def prepare(problem: Problem) -> None:
    for rank_pair in range(RANK_PAIRS):
        talon = members(problem.cards & ~problem.layout, rank_pair)
        for byte in range(256):
            alike = byte & ~talon
            for rank in (0x0F, 0xF0):
                spare = talon & rank
                for _ in range(count(byte & spare)):
                    alike |= 1 << first(spare)
                    spare = rest(spare)
            problem.alike[rank_pair, byte] = alike


@helper
def _digit(card: int) -> int:
    return (card >> 2) + 1


@helper
def key_of(problem: Problem, state: int) -> int:
    cards, waste, _ = unpack(state)
    key: int = cards & KINGS & problem.layout
    for rank_pair in range(RANK_PAIRS):
        key |= problem.alike[rank_pair, members(cards, rank_pair)] << 8 * rank_pair
    if problem.draw == 1 or problem.open_stock:
        return key
    pile = 0
    height = waste if 0 < waste < 3 else 3
    for place in range(problem.talon_size):
        card = problem.talon[place]
        if cards >> card & 1:
            # A king can always go, so it buries nothing.
            if not 1 << card & KINGS:
                pile = pile << 4 | _digit(card)
            height -= 1
            if not height:
                break
    return key | pile << PACK_SIZE


@helper
def _spare_partner(problem: Problem, cards: int, pile: int, card: int) -> int:
    """A set of one talon card at hand that makes 13 with this one, or an empty set."""
    spares: int = cards & ~problem.layout & partners(card)
    digit = _digit(card ^ 4)
    buried = 0
    if pile >> 4 & 0xF == digit:
        buried += 1
    if pile >> 8 == digit:
        buried += 1
    if count(spares) <= buried:
        return 0
    # The highest suit, so that those left are still the lowest.
    while rest(spares):
        spares = rest(spares)
    return spares


@helper
def list_options(problem: Problem, key: int, found: Integers) -> int:
    """Write the keys that are worth trying next into `found`, the most promising last."""
    cards = key & CARDS
    pile = key >> PACK_SIZE & 0xFFF
    free = unseen = free_cards(problem, cards)
    size = kept = piled = 0
    while unseen:
        card = first(unseen)
        size = pair_up(card, _spare_partner(problem, cards, pile, card), found, size)
        unseen = rest(unseen)
    for shift in (0, 4, 8):
        piled |= (0xF << 4 * (pile >> shift & 0xF)) >> 4
    for option in range(list_layout_removals(problem, cards, free, found, size)):
        taken = found[option]
        # Only the search for a win fills in the table that says so.
        if is_fatal(problem, cards, taken):
            continue
        spare = taken & ~problem.layout
        digs = spare != 0 and _digit(first(spare)) == pile & 0xF
        pile_after = pile >> 4 if digs else pile
        after = cards ^ taken | pile_after << PACK_SIZE
        # Where removals are prized, two layout cards may do better with a talon card each.
        rivals = after if problem.prized and not spare else after & problem.layout
        only_use = taken & KINGS or not (rivals | piled) & rank_pair_of(taken)
        if only_use and not (problem.prized and taken & problem.may_wait):
            found[0] = after
            return 1
        found[kept] = after
        kept += 1
    return kept


@helper
def _remember(memo: Memo, key: int, won: bool) -> None:
    slot = scatter(key) % _SLOTS
    memo.keys[slot] = key
    memo.won[slot] = won


@helper
def can_win(problem: Problem, memo: Memo, state: int) -> bool:
    """Search the easier game, depth first."""
    key = key_of(problem, state)
    depth = -1
    while True:
        slot = scatter(key) % _SLOTS
        known = memo.keys[slot] == key
        if not key & problem.layout & problem.goal or (known and memo.won[slot]):
            for level in range(depth + 1):
                _remember(memo, memo.path[level], True)
            return True
        if not known:
            depth += 1
            memo.path[depth] = key
            memo.untried[depth] = list_options(problem, key, memo.options[depth])
        while depth >= 0 and not memo.untried[depth]:
            _remember(memo, memo.path[depth], False)
            depth -= 1
        if depth < 0:
            return False
        memo.untried[depth] -= 1
        key = memo.options[depth, memo.untried[depth]]
