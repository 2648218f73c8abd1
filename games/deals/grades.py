"""One scale for deals and players. The twin of `static/js/game/grades.js`."""

from __future__ import annotations

from typing import NamedTuple

GRADES = {"easy": range(1, 4), "medium": range(4, 7), "hard": range(7, 11)}
"""The grades that divide each level."""
LOWEST = 1
HIGHEST = 10

POINTS_A_GRADE = 6
MOST_POINTS = HIGHEST * POINTS_A_GRADE - 1
STRIDES = (6, 3, 2)
"""The points for a win: many while little is known of the player, and fewer every ten games."""
GAMES_A_STRIDE = 10
LOSS_IN_STRIDES = 2
"""So a player stands still where they win two games in three."""


class Skill(NamedTuple):
    """Where a player stands on the scale, under one rule set."""

    points: int = 0
    games: int = 0
    """How many results have counted."""
    peak: int = LOWEST
    """The grade that the last win led to. Any run of losses since began there."""

    @property
    def grade(self) -> int:
        return LOWEST + self.points // POINTS_A_GRADE

    def after(self, deal_grade: int, *, won: bool) -> Skill:
        """A win on a much easier deal says nothing, and nor does a loss on a much harder one.

        "Harder" is measured from the peak, because a deal is dealt before the loss that it follows
        has counted, and so may be well above the grade that the player has by then.
        """
        expected = deal_grade < self.grade - 1 if won else deal_grade > self.peak + 1
        if expected:
            return self
        stride = STRIDES[min(self.games // GAMES_A_STRIDE, len(STRIDES) - 1)]
        points = self.points + (stride if won else -LOSS_IN_STRIDES * stride)
        moved = Skill(min(max(points, 0), MOST_POINTS), self.games + 1, self.peak)
        return moved._replace(peak=moved.grade) if won else moved
