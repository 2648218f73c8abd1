"""Moves, and how they are written."""

from __future__ import annotations

from typing import Literal, NamedTuple

from games.engine.cards import Card
from games.engine.errors import NotationError, quoted
from games.engine.messages import _


class Move(NamedTuple):
    """A draw, a recycle, or the removal of a king or a pair."""

    kind: Literal["draw", "recycle", "remove"]
    cards: tuple[Card, ...] = ()

    @staticmethod
    def removing(*cards: Card) -> Move:
        """Take one card or two, named in either order."""
        return Move("remove", tuple(sorted(cards)))

    @staticmethod
    def parse(text: str) -> Move:
        """Read `draw`, `recycle`, `Kh` or `4c+9d`. Whether it is legal is the position's affair."""
        if text == "draw":
            return DRAW
        if text == "recycle":
            return RECYCLE
        try:
            return Move.removing(*map(Card.parse, text.split("+", 1)))
        except NotationError:
            raise NotationError(_("%(text)s is not a move", text=quoted(text))) from None

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) if self.cards else self.kind


DRAW = Move("draw")
RECYCLE = Move("recycle")
