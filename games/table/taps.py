"""What a tap on a card means. The twin of `static/js/game/taps.js`."""

from typing import NamedTuple

from games.engine import Card, Move, Position
from games.engine.cards import KING
from games.engine.refusals import Refusal


class Tap(NamedTuple):
    move: Move | None = None
    selected: Card | None = None
    refusal: Refusal | None = None


def tap(position: Position, selected: Card | None, card: Card, *, one_tap: bool) -> Tap:
    """With `one_tap`, a card that has just one partner at hand is paired without a second tap."""
    if card == selected:
        return Tap()
    not_a_pair = None
    if selected:
        pair = Move.removing(selected, card)
        not_a_pair = position.refusal(pair)
        if not not_a_pair:
            return Tap(move=pair)
    out_of_reach = position.out_of_reach(card)
    if out_of_reach and not position.cover_pair(card):
        return Tap(selected=selected, refusal=out_of_reach)
    if card.value == KING:
        return Tap(move=Move.removing(card))
    pairs = [move for move in position.removals() if card in move.cards] if one_tap else []
    if len(pairs) == 1:
        return Tap(move=pairs[0])
    return Tap(selected=card, refusal=not_a_pair)
