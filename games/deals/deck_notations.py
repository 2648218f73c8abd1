"""The ways in which a text may write its cards."""

import re
from collections.abc import Iterable

from games.engine.cards import RANKS

SUIT_LETTERS = dict(zip("cdhs♣♦♥♠♧♢♡♤", "cdhs" * 3, strict=True))
_PLAIN = re.IGNORECASE | re.ASCII

Notation = re.Pattern[str]
"""Finds a card in a word: its rank, and its suit or nothing."""

WITH_SUITS = re.compile(f"(1[0-3]|[0-9atjqk])([{''.join(SUIT_LETTERS)}])", _PLAIN)
RANKS_ALONE = re.compile("(1[0-3]|[2-9atjqk]|^[01]$)()", _PLAIN)
_RUN_TOGETHER = [
    re.compile(f"({ranks})()", _PLAIN) for ranks in ("[02-9ajqk]", "10|[1-9tjqk]", "[0-9tjqk]")
]
"""With 0 for a ten, with 1 for an ace, and with both."""
RUN_OF_RANKS = re.compile("[0-9atjqk]{3,}", _PLAIN)


def notations_of(words: list[str]) -> list[Notation]:
    """Those that a text may be in, the likeliest first.

    Run together, "10" is a ten in one and an ace and a ten in another, and "12" a queen or an ace
    and a 2. They differ in their aces, so the cards can pair off in only one of them.
    """
    bare = (
        [RANKS_ALONE, *_RUN_TOGETHER] if any(map(RUN_OF_RANKS.fullmatch, words)) else [RANKS_ALONE]
    )
    bare.sort(key=lambda notation: _letters_read(words, notation), reverse=True)
    # Suits are written for all the cards or for none. Any number looks like cards without them.
    if 2 * _letters_read(words, WITH_SUITS) >= _letters_read(words, bare[0]):
        return [WITH_SUITS]
    return bare


def value_of(rank: str) -> int:
    return (int(rank) or 10) if rank.isdigit() else RANKS.index(rank.upper()) + 1


def cards_in(word: str, notation: Notation) -> tuple[list[tuple[str, str]], str]:
    """One card or several run together, and the first part of the word that is not a card."""
    cards = notation.findall(word)
    # A word holds no spaces, so they can mark where its cards were.
    leftovers = notation.sub(" ", word).split()
    if not leftovers:
        return cards, ""
    # Ordinary words hold cards by chance, as "path" holds the ten of hearts.
    strays = len("".join(leftovers))
    if len(word) - strays >= 6 and len(cards) >= strays:
        return cards, leftovers[0]
    return [], word


def _letters_read(words: Iterable[str], notation: Notation) -> int:
    return sum(len(rank + suit) for word in words for rank, suit in cards_in(word, notation)[0])
