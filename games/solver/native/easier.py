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
    FAMILIES,
    KINGS,
    PACK_SIZE,
    count,
    family_of,
    first,
    members,
    partners,
    rest,
    scatter,
    unpack,
)
from games.solver.native.compiling import helper
from games.solver.native.families import is_fatal
from games.solver.native.removals import MOST_AT_ONCE, list_triangle_removals, pair_up
from games.solver.native.table import MOST_REMOVALS, Integers, Table, free_cards

Memo: TypeAlias = Any
"""A record of the type `MEMO`."""

_SLOTS = 2**14
_DEPTH = MOST_REMOVALS + 1

MEMO = np.dtype(
    [
        # The answers so far. A newer one may displace an older.
        ("keys", np.int64, _SLOTS),
        ("won", np.uint8, _SLOTS),
        # For each family's cards, the same triangle cards with the lowest suits in the talon.
        ("alike", np.uint8, (FAMILIES, 256)),
        # For each depth of the search: the key, the keys it leads to, and how many are untried.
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
def _digit(card: int) -> int:
    return (card >> 2) + 1


@helper
def _key_of(table: Table, memo: Memo, state: int) -> int:
    cards, waste, _ = unpack(state)
    key: int = cards & KINGS & table.triangle
    for family in range(FAMILIES):
        key |= memo.alike[family, members(cards, family)] << 8 * family
    if table.draw == 1 or table.open_stock:
        return key
    pile, height = 0, waste if 0 < waste < 3 else 3
    for place in range(table.talon_size):
        card = table.talon[place]
        if cards >> card & 1:
            # A king can always go, so it buries nothing.
            pile = pile if 1 << card & KINGS else pile << 4 | _digit(card)
            height -= 1
            if not height:
                break
    return key | pile << PACK_SIZE


@helper
def _spare_partner(table: Table, cards: int, pile: int, card: int) -> int:
    """A set of one talon card at hand that makes 13 with this one, or an empty set."""
    spares: int = cards & ~table.triangle & partners(card)
    digit = _digit(card ^ 4)
    if count(spares) <= (pile >> 4 & 0xF == digit) + (pile >> 8 == digit):
        return 0
    # The highest suit, so that those left are still the lowest.
    while rest(spares):
        spares = rest(spares)
    return spares


@helper
def _list_options(table: Table, key: int, found: Integers) -> int:
    """Write the keys that are worth trying next into `found`, the most promising last."""
    cards, pile = key & CARDS, key >> PACK_SIZE & 0xFFF
    free = unseen = free_cards(table, cards)
    size = kept = piled = 0
    while unseen:
        card = first(unseen)
        size = pair_up(card, _spare_partner(table, cards, pile, card), found, size)
        unseen = rest(unseen)
    for shift in (0, 4, 8):
        piled |= (0xF << 4 * (pile >> shift & 0xF)) >> 4
    for option in range(list_triangle_removals(table, cards, free, found, size)):
        taken = found[option]
        if is_fatal(table, cards, taken):
            continue
        spare = taken & ~table.triangle
        digs = spare != 0 and _digit(first(spare)) == pile & 0xF
        after = cards ^ taken | (pile >> 4 * digs) << PACK_SIZE
        if taken & KINGS or not (after & table.triangle | piled) & family_of(taken):
            # There is no other use for these cards.
            found[0] = after
            return 1
        found[kept] = after
        kept += 1
    return kept


@helper
def _remember(memo: Memo, key: int, won: bool) -> None:
    slot = scatter(key) % _SLOTS
    memo.keys[slot], memo.won[slot] = key, won


@helper
def can_win(table: Table, memo: Memo, state: int) -> bool:
    """Search the easier game, depth first."""
    key, depth = _key_of(table, memo, state), -1
    while True:
        slot = scatter(key) % _SLOTS
        known = memo.keys[slot] == key
        if not key & table.triangle or (known and memo.won[slot]):
            for level in range(depth + 1):
                _remember(memo, memo.path[level], True)
            return True
        if not known:
            depth += 1
            memo.path[depth] = key
            memo.untried[depth] = _list_options(table, key, memo.options[depth])
        while depth >= 0 and not memo.untried[depth]:
            _remember(memo, memo.path[depth], False)
            depth -= 1
        if depth < 0:
            return False
        memo.untried[depth] -= 1
        key = memo.options[depth, memo.untried[depth]]
