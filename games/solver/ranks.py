"""Several cards of one rank, in words. Each rank has its own, as gender differs between them.

There are none for kings, which are nobody's partners.
"""

from collections.abc import Sequence

from games.engine.cards import ACE, JACK, QUEEN, Card
from games.engine.messages import Message, _


def all_remaining(cards: Sequence[Card]) -> Message:
    """`both remaining aces`: the one to four cards that are left of a rank."""
    value = cards[0].value
    if value == ACE:
        forms = [
            _("the last ace"),
            _("both remaining aces"),
            _("all three remaining aces"),
            _("all four aces"),
        ]
    elif value == JACK:
        forms = [
            _("the last jack"),
            _("both remaining jacks"),
            _("all three remaining jacks"),
            _("all four jacks"),
        ]
    elif value == QUEEN:
        forms = [
            _("the last queen"),
            _("both remaining queens"),
            _("all three remaining queens"),
            _("all four queens"),
        ]
    else:
        forms = [
            _("the last %(number)d", number=value),
            _("both remaining %(number)ds", number=value),
            _("all three remaining %(number)ds", number=value),
            _("all four %(number)ds", number=value),
        ]
    return forms[len(cards) - 1]


def so_many(cards: Sequence[Card]) -> Message:
    """`two aces`: one to three cards of a rank."""
    value = cards[0].value
    if value == ACE:
        forms = [_("one ace"), _("two aces"), _("three aces")]
    elif value == JACK:
        forms = [_("one jack"), _("two jacks"), _("three jacks")]
    elif value == QUEEN:
        forms = [_("one queen"), _("two queens"), _("three queens")]
    else:
        forms = [
            _("one %(number)d", number=value),
            _("two %(number)ds", number=value),
            _("three %(number)ds", number=value),
        ]
    return forms[len(cards) - 1]
