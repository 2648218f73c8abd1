"""What a tap on a card means. The twin of `static/js/game/taps.js`."""

from typing import NamedTuple

from games.engine import Card, Move, Position
from games.engine.cards import KING


class Tap(NamedTuple):
    move: Move | None = None
    selected: Card | None = None
    refusal: str | None = None


def tap(position: Position, selected: Card | None, card: Card) -> Tap:
    if card == selected:
        return Tap()
    refusal = None
    if selected:
        pair = Move.removing(selected, card)
        if not (refusal := position.objection(pair)):
            return Tap(move=pair)
    if (reason := position.out_of_reach(card)) and not position.cover_pair(card):
        return Tap(selected=selected, refusal=reason)
    if card.value == KING:
        return Tap(move=Move.removing(card))
    return Tap(selected=card, refusal=refusal)
