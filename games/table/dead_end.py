"""What a dead end lacks, which needs no search. The twin of `static/js/game/dead-end.js`."""

from itertools import product

from django.utils.text import capfirst
from django.utils.translation import gettext

from games.engine import Position
from games.engine.cards import KING
from games.text.words import the_card


def why_stuck(position: Position) -> str:
    """Speaks of the lowest free card that has a partner in the waste, or else in the stock."""
    free = position.free_cards()
    for pile in (position.waste, position.stock):
        for card, partner in product(reversed(free), pile):
            if card.value + partner.value == KING:
                # Translators: says in one short line why no pair can come up. Both are cards.
                text = gettext("%(card)s could take %(partner)s, which stays buried.")
                return capfirst(text % {"card": the_card(card), "partner": the_card(partner)})
    if not free:
        return gettext("The cards that are left never come up in pairs.")
    return gettext("Every partner of %(card)s is gone or covered.") % {"card": the_card(free[-1])}
