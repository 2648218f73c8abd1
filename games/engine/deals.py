"""An order of the pack: numbered, or spelled out card by card."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from games.engine.cards import PACK, Card
from games.engine.errors import NotationError, quoted

LAST_NUMBER = 2**31 - 1
_WHAT_A_DEAL_IS = f"a deal is a number from 1 to {LAST_NUMBER}, or 52 cards run together"


@dataclass(frozen=True, slots=True)
class Deal:
    """52 cards in dealing order: the triangle from its apex, then the stock from its top."""

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if len(self.cards) != len(PACK):
            raise NotationError(f"A deal has 52 cards, not {len(self.cards)}")
        if missing := set(PACK).difference(self.cards):
            doubled, _ = Counter(self.cards).most_common(1)[0]
            raise NotationError(
                f"The {doubled.name} is dealt twice, and the {min(missing).name} is missing"
            )

    @staticmethod
    def numbered(number: int) -> Deal:
        """The Microsoft FreeCell shuffle, so deal N is game `msN` in PySolFC."""
        if not 1 <= number <= LAST_NUMBER:
            raise NotationError(f"There is no deal {number}: {_WHAT_A_DEAL_IS}")
        pack, dealt, state = list(PACK), [], number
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
            raise NotationError(f"{quoted(text)} is not a deal: {_WHAT_A_DEAL_IS}")
        return Deal(tuple(Card.parse(text[at : at + 2]) for at in range(0, len(text), 2)))

    def __str__(self) -> str:
        return str(self.number) if self.number else "".join(map(str, self.cards))
