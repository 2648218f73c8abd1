"""A board and its line in words, for someone who has the same cards in another game."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.deals.setups import Setup
from games.engine import DRAW, RECYCLE, Card, Move, Position, Rules, format_log
from games.engine.layouts import Area
from games.text.words import card_name, in_a_list, rank_name, the_card


class Step(NamedTuple):
    """One move, or a run of draws."""

    start: int
    """How many moves come before it."""
    moves: str
    words: str


def name_of(card: Card, setup: Setup) -> str:
    """Without its suit, unless that is real."""
    return card_name(card) if setup.has_own_suits else rank_name(card.value)


def read_back(setup: Setup, rules: Rules) -> list[str]:
    """What shows at a glance whether the cards were read in the order that was meant."""
    if not rules.has_stock:
        free = [name_of(card, setup) for card in setup.position(rules).free_cards()]
        return [_("Free: %(cards)s.") % {"cards": in_a_list(free)}] if free else []
    drawn, shown = _("Stock: empty."), _("Waste: empty.")
    if setup.stock:
        drawn = _("Next to be drawn: %(card)s.") % {"card": name_of(setup.stock[0], setup)}
    if setup.waste:
        shown = _("Top of the waste: %(card)s.") % {"card": name_of(setup.waste[-1], setup)}
    return [drawn, shown, _("Pass %(number)d.") % {"number": setup.pass_number}]


def steps(start: Position, moves: Sequence[Move], *, by_rank: bool, made: int = 0) -> list[Step]:
    """If the moves already `made` end within a run of draws, that run is two steps."""

    def run_of(at: int) -> object:
        return ("draws", at < made) if moves[at] == DRAW else at

    positions = list(accumulate(moves, Position.after, initial=start))
    line = []
    for run in (list(run) for _key, run in groupby(range(len(moves)), run_of)):
        taken = [moves[at] for at in run]
        words = instruction(positions[run[0]], taken, by_rank=by_rank)
        line.append(Step(run[0], format_log(taken), words))
    return line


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
    names = [located(position, card) if by_rank else the_card(card) for card in move.cards]
    if len(names) == 1:
        return _("Take %(card)s") % {"card": names[0]}
    return _("Pair %(first)s with %(second)s") % {"first": names[0], "second": names[1]}


def located(position: Position, card: Card) -> str:
    values: dict[str, object] = {"rank": rank_name(card.value)}
    if card in position.waste:
        # Translators: a card and where it lies, as in "Pair the ace (waste) with the 9 (row 7)".
        return _("the %(rank)s (waste)") % values
    if card in position.stock:
        return _("the %(rank)s (stock)") % values
    slots = position.rules.layout.slots
    area, row, column, *_rest = slots[position.pyramid.index(card)]
    if area is Area.COLUMNS:
        return _("the %(rank)s (column %(column)d)") % (values | {"column": column + 1})
    laid = zip(position.pyramid, slots, strict=True)
    in_row = [each for each, slot in laid if each and (slot.area, slot.row) == (area, row)]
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
