"""An order of the pack: numbered, or spelled out card by card."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from games.engine.cards import PACK, Card, the_card
from games.engine.errors import NotationError, quoted
from games.engine.messages import Sentence, _

LAST_NUMBER = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Deal:
    """52 cards in dealing order: the layout, row by row, then the stock from its top."""

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if len(self.cards) != len(PACK):
            raise NotationError(_("A deal has 52 cards, not %(count)d", count=len(self.cards)))
        if missing := set(PACK).difference(self.cards):
            doubled = Counter(self.cards).most_common(1)[0][0]
            message = _(
                "%(doubled)s is dealt twice, and %(missing)s is missing",
                doubled=the_card(doubled),
                missing=the_card(min(missing)),
            )
            raise NotationError(Sentence(message))

    @staticmethod
    def numbered(number: int) -> Deal:
        """The Microsoft FreeCell shuffle, so deal N is game `msN` in PySolFC."""
        if not 1 <= number <= LAST_NUMBER:
            message = _(
                "There is no deal %(number)d: "
                "a deal is a number from 1 to %(last)d, or 52 cards run together",
                number=number,
                last=LAST_NUMBER,
            )
            raise NotationError(message)
        pack = list(PACK)
        dealt = []
        state = number
        while pack:
            state = (state * 214013 + 2531011) % 2**31
            chosen = (state >> 16) % len(pack)
            pack[chosen], pack[-1] = pack[-1], pack[chosen]
            dealt.append(pack.pop())
        return Deal(tuple(dealt), number)

    @staticmethod
    def parse(text: str) -> Deal:
        """Read what `str(deal)` writes: a number, or 52 cards run together."""
        if text.isascii() and text.isdigit() and len(text) <= len(str(LAST_NUMBER)):
            return Deal.numbered(int(text))
        if len(text) != 2 * len(PACK):
            message = _(
                "%(text)s is not a deal: "
                "a deal is a number from 1 to %(last)d, or 52 cards run together",
                text=quoted(text),
                last=LAST_NUMBER,
            )
            raise NotationError(message)
        return Deal(tuple(Card.parse(text[at : at + 2]) for at in range(0, len(text), 2)))

    def __str__(self) -> str:
        return str(self.number) if self.number else "".join(map(str, self.cards))
