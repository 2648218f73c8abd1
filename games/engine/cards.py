"""The 52 cards."""

from __future__ import annotations

from typing import NamedTuple

from games.engine.errors import NotationError, quoted

RANKS = "A23456789TJQK"
SUITS = "cdhs"
KING = 13
RANK_NAMES = ("ace", *(str(value) for value in range(2, 11)), "jack", "queen", "king")
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


class Card(NamedTuple):
    """A value from 1 (ace) to 13 (king), and a suit of `cdhs`."""

    value: int
    suit: str

    @staticmethod
    def parse(text: str) -> Card:
        """Read a card such as `4c` or `Th`."""
        try:
            return _BY_CODE[text]
        except KeyError:
            raise NotationError(f"{quoted(text)} is not a card") from None

    @property
    def name(self) -> str:
        """The card in words: `9 of clubs`."""
        return f"{RANK_NAMES[self.value - 1]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return RANKS[self.value - 1] + self.suit


PACK = tuple(Card(value, suit) for value in range(1, KING + 1) for suit in SUITS)
_BY_CODE = {str(card): card for card in PACK}
