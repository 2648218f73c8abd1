"""A way to play as one value, and the rule sets that have names.

The browser's copy of those is generated from this file: see docs/contributing.md.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from games.engine.cards import ACE, PACK, Card
from games.engine.deals import Deal
from games.engine.errors import NotationError, quoted
from games.engine.layouts import PYRAMID, Layout
from games.engine.messages import _, gettext_noop

ACES = tuple(card for card in PACK if card.value == ACE)


class Goal(StrEnum):
    """The cards that must go, and by which progress is counted."""

    LAYOUT = "layout"
    ACES = "aces"


@dataclass(frozen=True, slots=True)
class Rules:
    """A stock, a layout and a goal. Two values are equal when they play alike."""

    draw: int
    passes: int
    """How often the stock may be dealt through; 0 means no limit."""
    open_stock: bool = False
    cover_pairs: bool = False
    clear_all: bool = False
    """Every other card must go too, besides those of the goal."""
    name: str = field(default="custom", compare=False)
    title: str = field(default=gettext_noop("Custom rules"), compare=False)
    """In English. `games.text.words.rules_title` translates it."""
    layout: Layout = PYRAMID
    goal: Goal = Goal.LAYOUT

    def __post_init__(self) -> None:
        if self.draw not in (1, 3):
            raise NotationError(_("A draw turns 1 card or 3, not %(draw)s", draw=self.draw))
        if self.passes < 0:
            message = _("There cannot be %(passes)d passes; 0 means no limit", passes=self.passes)
            raise NotationError(message)

    @staticmethod
    def named(name: str) -> Rules:
        """Look up a rule set such as `king-tut`."""
        try:
            return RULE_SETS[name]
        except KeyError:
            message = _(
                "%(text)s is not a rule set; try one of %(known)s",
                text=quoted(name),
                known=", ".join(RULE_SETS),
            )
            raise NotationError(message) from None

    @property
    def has_stock(self) -> bool:
        return self.layout.stock_size > 0

    @property
    def has_par(self) -> bool:
        """False where every win takes the same number of moves, so that par says nothing."""
        return self.has_stock or not (self.goal is Goal.LAYOUT or self.clear_all)

    @property
    def is_usual(self) -> bool:
        """Whether it is played on a pyramid, which must go. The first tomb teaches only that."""
        return self.layout.rows[0] == 1 and not self.layout.columns and self.goal is Goal.LAYOUT

    @property
    def goal_size(self) -> int:
        """The 28 of "12 of 28 cards"."""
        return len(ACES) if self.goal is Goal.ACES else self.layout.size

    def goal_cards(self, deal: Deal) -> tuple[Card, ...]:
        return ACES if self.goal is Goal.ACES else deal.cards[: self.layout.size]


KING_TUT = Rules(3, 0, name="king-tut", title=gettext_noop("King Tut"))
RULE_SETS = {
    rules.name: rules
    for rules in (
        KING_TUT,
        Rules(1, 0, name="king-tut-draw-1", title=gettext_noop("King Tut, draw one")),
        Rules(1, 3, cover_pairs=True, name="pyramid", title=gettext_noop("Pyramid")),
        Rules(
            1, 1, cover_pairs=True, name="pyramid-1-pass", title=gettext_noop("Pyramid, one pass")
        ),
        Rules(
            1,
            0,
            cover_pairs=True,
            name="pyramid-unlimited",
            title=gettext_noop("Pyramid, unlimited"),
        ),
        Rules(1, 3, open_stock=True, name="relaxed-pyramid", title=gettext_noop("Relaxed Pyramid")),
        Rules(
            1,
            3,
            open_stock=True,
            clear_all=True,
            name="strict-pyramid",
            title=gettext_noop("Strict Pyramid"),
        ),
        Rules(
            draw=1,
            passes=1,
            clear_all=True,
            layout=Layout(rows=PYRAMID.rows, columns=True),
            name="giza",
            title=gettext_noop("Giza"),
        ),
        Rules(
            draw=1,
            passes=3,
            open_stock=True,
            clear_all=True,
            layout=Layout(rows=(7, 6, 5, 4, 3, 2, 1)),
            name="triangle",
            title=gettext_noop("Triangle"),
        ),
        Rules(
            draw=1,
            passes=3,
            open_stock=True,
            goal=Goal.ACES,
            name="four-aces",
            title=gettext_noop("Four Aces"),
        ),
        Rules(
            draw=3,
            passes=0,
            cover_pairs=True,
            name="tuts-tomb-1990",
            title=gettext_noop("Tut’s Tomb (1990)"),
        ),
    )
}
