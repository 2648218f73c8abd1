"""Five switches, and the seven rule sets that have names."""

from __future__ import annotations

from dataclasses import dataclass, field

from games.engine.errors import NotationError, quoted
from games.engine.messages import _, gettext_noop


@dataclass(frozen=True, slots=True)
class Rules:
    """A way to play. Two values are equal when their five switches are."""

    draw: int
    passes: int
    """How often the stock may be dealt through; 0 means no limit."""
    open_stock: bool = False
    cover_pairs: bool = False
    clear_all: bool = False
    name: str = field(default="custom", compare=False)
    title: str = field(default=gettext_noop("Custom rules"), compare=False)
    """In English. `games.text.words.rules_title` translates it."""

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
    )
}
