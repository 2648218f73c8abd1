"""Why an action cannot be played. The JavaScript engine has the same codes."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import Card, the_card
from games.engine.messages import Message, Sentence, _, listed


class Reason(StrEnum):
    ALREADY_WON = "already-won"
    COVERED = "covered"
    LOWER_IN_WASTE = "lower-in-waste"
    IN_STOCK = "in-stock"
    REMOVED = "removed"
    NO_STOCK = "no-stock"
    STOCK_EMPTY = "stock-empty"
    STOCK_NOT_EMPTY = "stock-not-empty"
    LAST_PASS = "last-pass"
    NO_CARDS = "no-cards"
    NOT_A_KING = "not-a-king"
    NOT_THIRTEEN = "not-thirteen"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NOTHING_TO_REDO = "nothing-to-redo"


_WITHOUT_CARDS = {
    Reason.ALREADY_WON: _("The game is already won"),
    Reason.LOWER_IN_WASTE: _("Only the top card of the waste can be played"),
    Reason.NO_STOCK: _("This game has no stock"),
    Reason.STOCK_EMPTY: _("The stock is empty"),
    Reason.STOCK_NOT_EMPTY: _("The stock still has cards to draw"),
    Reason.LAST_PASS: _("That was the last pass"),
    Reason.NO_CARDS: _("The stock and the waste are empty"),
    Reason.NOT_A_KING: _("Only a king leaves alone"),
    Reason.NOTHING_TO_UNDO: _("There is nothing to undo"),
    Reason.NOTHING_TO_REDO: _("There is nothing to redo"),
}


class Refusal(NamedTuple):
    """`str(refusal)` is English, and `games.text.words.explain(refusal)` the player's language."""

    reason: Reason
    cards: tuple[Card, ...] = ()
    """The card or the pair at fault. A covered card is followed by those that lie on it."""

    @property
    def message(self) -> Message:
        return Sentence(self._wording())

    def _wording(self) -> Message:
        names = [the_card(card) for card in self.cards]
        match self.reason:
            case Reason.COVERED:
                covers = listed(names[1:])
                return _("%(card)s is still covered by %(covers)s", card=names[0], covers=covers)
            case Reason.IN_STOCK:
                return _("%(card)s is still in the stock", card=names[0])
            case Reason.REMOVED:
                return _("%(card)s has already been removed", card=names[0])
            case Reason.NOT_THIRTEEN:
                values = [card.value for card in self.cards]
                return _(
                    "%(first)d and %(second)d make %(total)d, not 13",
                    first=values[0],
                    second=values[1],
                    total=sum(values),
                )
            case _:
                return _WITHOUT_CARDS[self.reason]

    def __str__(self) -> str:
        return str(self.message)
