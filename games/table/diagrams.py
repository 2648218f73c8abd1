"""The cards that the pages of rules and tips draw."""

from django.utils.translation import gettext_lazy as _

from games.engine.cards import KING, Card

_THIRTEENS = [[Card(low, "s"), Card(KING - low, "h")] for low in range(1, 7)] + [[Card(KING, "c")]]
PAIRS = [[(str(card), card.value) for card in cards] for cards in _THIRTEENS]
"""Each way to make 13, as cards with their values."""

_EXAMPLE_ROWS = (["Qs"], ["7h", "2c"], ["Jd", "5s", "3h"], ["4c", "9d", "Kh", ""])
_FREE = ("4c", "9d", "Kh")
_PAIRED = ("4c", "9d")
EXAMPLE = [[(card, card in _FREE, card in _PAIRED) for card in row] for row in _EXAMPLE_ROWS]
"""A small pyramid for the diagram: each card, whether it is free, and whether it is paired."""

REGROUPING = (
    (
        _("This pass brings up the 6, the 10 and the ace."),
        [["2s", "8h", "6c"], ["Qd", "5c", "Ts"], ["Ah"]],
    ),
    (
        _("Take the 6, and the next pass brings up the queen."),
        [["2s", "8h", "Qd"], ["5c", "Ts", "Ah"]],
    ),
)
"""A stock in its threes before and after a card is taken, each with its caption."""
