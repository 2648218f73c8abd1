"""Sets of cards, and whole positions, as 64-bit integers.

A card is one bit. Two ranks that make 13 are a *rank pair*, and share a byte: the four aces and
the four queens come first, the 6s and 7s sixth, and then the kings.

A *state* is the set of cards left, how many of them are in the waste, and the recycles left.
Stock and waste together are the *talon*, whose order never changes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from numba import boolean, int64
from numba.extending import intrinsic

from games.engine import Card
from games.engine.cards import KING, PACK, SUITS
from games.solver.native.compiling import helper

RANK_PAIRS = 6
KINGS = 0xF << 8 * RANK_PAIRS
PACK_SIZE = len(PACK)
CARDS = (1 << PACK_SIZE) - 1
_RECYCLES_SHIFT = PACK_SIZE + 6


def _bit_of(card: Card) -> int:
    suit = SUITS.index(card.suit)
    if card.value == KING:
        return 8 * RANK_PAIRS + suit
    low = min(card.value, KING - card.value)
    half = 0 if card.value == low else 4
    return 8 * (low - 1) + half + suit


BIT_OF = {card: _bit_of(card) for card in PACK}
CARD_AT = sorted(PACK, key=_bit_of)

if TYPE_CHECKING:

    def count(cards: int) -> int: ...
    def first(cards: int) -> int: ...

else:

    @intrinsic
    def count(_context: Any, cards: Any) -> Any:
        """How many cards a set has."""
        return int64(int64), lambda _, builder, __, args: builder.ctpop(*args)

    @intrinsic
    def first(_context: Any, cards: Any) -> Any:
        """The lowest card of a set that is not empty."""
        return int64(int64), lambda context, builder, _, args: builder.cttz(
            *args, context.get_constant(boolean, True)
        )


@helper
def rest(cards: int) -> int:
    """A set without its lowest card."""
    return cards & (cards - 1)


@helper
def partners(card: int) -> int:
    """The four cards that make 13 with this one. A king's lie outside the pack."""
    return 0xF << ((card & ~3) ^ 4)


@helper
def all_partners(cards: int) -> int:
    """Every card that makes 13 with one of these."""
    ranks = (cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x111111111111
    return ((ranks & 0x010101010101) << 4 | (ranks & 0x101010101010) >> 4) * 0xF


@helper
def rank_pair_of(cards: int) -> int:
    """All eight cards of the rank pair of a set's lowest card."""
    return 0xFF << (first(cards) & ~7)


@helper
def members(cards: int, rank_pair: int) -> int:
    """One rank pair's cards as a byte, to index an array with."""
    return (cards >> 8 * rank_pair) & 0xFF


@helper
def state_of(cards: int, waste: int, recycles: int) -> int:
    return cards | waste << PACK_SIZE | recycles << _RECYCLES_SHIFT


@helper
def unpack(state: int) -> tuple[int, int, int]:
    return state & CARDS, (state >> PACK_SIZE) & 63, state >> _RECYCLES_SHIFT


@helper
def scatter(cards: int) -> int:
    """A hash of 31 bits, by Fibonacci multiplication."""
    return ((cards ^ cards >> 26) * -0x61C8864680B583EB >> 33) & 0x7FFFFFFF
