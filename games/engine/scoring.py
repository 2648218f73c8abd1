"""The score. The twin of `static/js/engine/scoring.js`."""

from collections.abc import Sequence

from games.engine.cards import KING, Card
from games.engine.triangle import PLACES, ROWS

REMOVAL_POINTS = 5
ROW_POINTS = (25, 50, 75, 100, 150, 250, 500)
"""From the bottom row up, which is the only order in which rows can be cleared."""


def score_of(pyramid: Sequence[Card | None], removed: Sequence[Card]) -> int:
    removals = sum(card.value for card in removed) // KING
    rows_left = max(
        (row + 1 for card, (row, _) in zip(pyramid, PLACES, strict=True) if card), default=0
    )
    return REMOVAL_POINTS * removals + sum(ROW_POINTS[: ROWS - rows_left])
