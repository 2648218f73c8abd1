"""A step of a line in words, for someone who is copying it into another game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import DRAW, RECYCLE, Card, Move, Position
from games.engine.triangle import PLACES
from games.words import rank_name, the_card


def instruction(position: Position, moves: Sequence[Move], *, by_rank: bool) -> str:
    """For one move from a position, or for a run of draws."""
    move, count = moves[0], len(moves)
    if count == 2:
        return _("Draw twice")
    if count > 2:
        return ngettext("Draw %(count)d time", "Draw %(count)d times", count) % {"count": count}
    if move == DRAW:
        return _("Draw")
    if move == RECYCLE:
        return _("Turn the waste over")
    names = [_located(position, card) if by_rank else the_card(card) for card in move.cards]
    if len(names) == 1:
        return _("Take %(card)s") % {"card": names[0]}
    return _("Pair %(first)s with %(second)s") % {"first": names[0], "second": names[1]}


def _located(position: Position, card: Card) -> str:
    values: dict[str, object] = {"rank": rank_name(card.value)}
    if card in position.waste:
        # Translators: a card and where it lies, as in "Pair the ace (waste) with the 9 (row 7)".
        return _("the %(rank)s (waste)") % values
    if card in position.stock:
        return _("the %(rank)s (stock)") % values
    row = PLACES[position.pyramid.index(card)][0]
    in_row = [
        each for each, at in zip(position.pyramid, PLACES, strict=True) if each and at[0] == row
    ]
    alike = [each for each in in_row if each.value == card.value]
    values["row"] = row + 1
    if len(alike) == 1:
        return _("the %(rank)s (row %(row)d)") % values
    if card == alike[0]:
        return _("the %(rank)s (row %(row)d, the left one)") % values
    if card == alike[-1]:
        return _("the %(rank)s (row %(row)d, the right one)") % values
    values["number"] = in_row.index(card) + 1
    return _("the %(rank)s (row %(row)d, card %(number)d from the left)") % values
