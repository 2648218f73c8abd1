"""The score. The twin of `static/js/engine/scoring.js`.

It is Microsoft Solitaire Collection's, under every rule set. It follows from the position alone, so
an undo takes points back.
"""

from collections.abc import Sequence

from games.engine.cards import KING, Card
from games.engine.layouts import PYRAMID, Area, Layout

REMOVAL_POINTS = 5
ROW_POINTS = (25, 50, 75, 100, 150, 250, 500)
"""From the bottom row up, which is the only order in which rows can be cleared.
Each must be a multiple of `REMOVAL_POINTS`, because the solver counts in those."""


def score_of(
    pyramid: Sequence[Card | None], removed: Sequence[Card], layout: Layout = PYRAMID
) -> int:
    """Columns earn no bonus. A released migration imports this by name."""
    removals = sum(card.value for card in removed) // KING
    laid = zip(pyramid, layout.slots, strict=True)
    rows_left = max(
        (slot.row + 1 for card, slot in laid if card and slot.area is Area.ROWS), default=0
    )
    return REMOVAL_POINTS * removals + sum(ROW_POINTS[: len(layout.rows) - rows_left])
