"""The 52 cards."""

from __future__ import annotations

from typing import NamedTuple

from games.engine.errors import NotationError, quoted
from games.engine.messages import Message, _, gettext_noop

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ACE = 1
JACK = 11
QUEEN = 12
KING = 13
RANK_NAMES = (
    gettext_noop("ace"),
    *(str(value) for value in range(2, JACK)),
    gettext_noop("jack"),
    gettext_noop("queen"),
    gettext_noop("king"),
)
_SUIT_NAMES = {"c": _("clubs"), "d": _("diamonds"), "h": _("hearts"), "s": _("spades")}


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
            raise NotationError(_("%(text)s is not a card", text=quoted(text))) from None

    @property
    def name(self) -> str:
        """The card in English: `9 of clubs`."""
        return str(card_name(self))

    def __str__(self) -> str:
        return RANKS[self.value - 1] + self.suit


PACK = tuple(Card(value, suit) for value in range(1, KING + 1) for suit in SUITS)
_BY_CODE = {str(card): card for card in PACK}


def card_name(card: Card) -> Message:
    """`9 of clubs`, for a label."""
    suit = _SUIT_NAMES[card.suit]
    if card.value == ACE:
        return _("ace of %(suit)s", suit=suit)
    if card.value == JACK:
        return _("jack of %(suit)s", suit=suit)
    if card.value == QUEEN:
        return _("queen of %(suit)s", suit=suit)
    if card.value == KING:
        return _("king of %(suit)s", suit=suit)
    return _("%(number)d of %(suit)s", number=card.value, suit=suit)


def the_card(card: Card) -> Message:
    """`the 9 of clubs`, for a sentence. In many languages the article depends on the rank."""
    suit = _SUIT_NAMES[card.suit]
    if card.value == ACE:
        return _("the ace of %(suit)s", suit=suit)
    if card.value == JACK:
        return _("the jack of %(suit)s", suit=suit)
    if card.value == QUEEN:
        return _("the queen of %(suit)s", suit=suit)
    if card.value == KING:
        return _("the king of %(suit)s", suit=suit)
    return _("the %(number)d of %(suit)s", number=card.value, suit=suit)
