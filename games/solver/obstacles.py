"""Reasons why a position is lost that a player can check by looking.

A page takes `find_obstacle(position)` and, unless that is None, shows it through
`games.text.words.explain`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from games.engine import Card, Position, Status
from games.engine.cards import KING, SUITS, the_card
from games.engine.messages import Message, Sentence, _, listed, ngettext
from games.solver.ranks import all_remaining, so_many


class Cause(StrEnum):
    """Where the partners lie that some cards can never meet, or else that the game is stuck."""

    PARTNERS_ABOVE = "partners-above"
    PARTNERS_BELOW = "partners-below"
    PARTNERS_ABOVE_OR_BELOW = "partners-above-or-below"
    NO_PAIRS = "no-pairs"


class Obstacle(NamedTuple):
    reason: Cause
    cards: tuple[Card, ...] = ()
    """Cards of the layout, of one rank, that cannot all leave."""
    blocked: tuple[Card, ...] = ()
    """The partners that none of them can meet."""
    usable: tuple[Card, ...] = ()
    """The other partners, which are too few."""

    @property
    def message(self) -> Message:
        if self.reason is Cause.NO_PAIRS:
            return _("No pair can come up any more")
        if len(self.cards) == 1:
            return Sentence(self._none_to_meet())
        return Sentence(self._too_few_to_share())

    def _none_to_meet(self) -> Message:
        values = {"card": the_card(self.cards[0]), "partners": all_remaining(self.blocked)}
        if self.reason is Cause.PARTNERS_ABOVE:
            return _("%(card)s has %(partners)s above it", **values)
        if self.reason is Cause.PARTNERS_BELOW:
            return _("%(card)s has %(partners)s below it", **values)
        return _("%(card)s has %(partners)s above or below it", **values)

    def _too_few_to_share(self) -> Message:
        cards = listed([the_card(card) for card in self.cards])
        values = {"cards": cards, "partners": so_many(self.usable)}
        if self.reason is Cause.PARTNERS_ABOVE:
            return ngettext(
                "%(cards)s have only %(partners)s to share: the other is above them",
                "%(cards)s have only %(partners)s to share: the others are above them",
                len(self.blocked),
                **values,
            )
        if self.reason is Cause.PARTNERS_BELOW:
            return ngettext(
                "%(cards)s have only %(partners)s to share: the other is below them",
                "%(cards)s have only %(partners)s to share: the others are below them",
                len(self.blocked),
                **values,
            )
        return ngettext(
            "%(cards)s have only %(partners)s to share: the other is above or below them",
            "%(cards)s have only %(partners)s to share: the others are above or below them",
            len(self.blocked),
            **values,
        )

    def __str__(self) -> str:
        return str(self.message)


def find_obstacle(position: Position) -> Obstacle | None:
    """A short reason why a position cannot be won. None proves nothing: most losses run deeper."""
    for cards in _sets_of_one_rank(position):
        if shortage := _shortage(position, cards):
            return shortage
    if position.status is Status.STUCK:
        return Obstacle(Cause.NO_PAIRS)
    return None


def obstacle(position: Position) -> str | None:
    """What `find_obstacle` finds, in English."""
    found = find_obstacle(position)
    return str(found) if found else None


def _sets_of_one_rank(position: Position) -> Iterator[tuple[Card, ...]]:
    """Cards of the layout that must go, fewest first, since those make the plainest reasons."""
    needed = position.needed()
    laid = [card for card in position.pyramid if card in needed]
    ranks = [_of_value(laid, value) for value in range(1, KING)]
    for size in range(1, len(SUITS) + 1):
        for rank in ranks:
            yield from combinations(rank, size)


def _of_value(cards: Sequence[Card | None], value: int) -> list[Card]:
    return [card for card in cards if card and card.value == value]


def _shortage(position: Position, cards: tuple[Card, ...]) -> Obstacle | None:
    """An obstacle, if these cards outnumber the partners that any of them could ever meet."""
    value = KING - cards[0].value
    partners = _of_value(position.pyramid + position.stock + position.waste, value)
    usable = [mate for mate in partners if any(_can_meet(position, card, mate) for card in cards)]
    if not partners or len(usable) >= len(cards):
        return None
    blocked = [mate for mate in partners if mate not in usable]
    return Obstacle(_where(position, blocked, cards), cards, tuple(blocked), tuple(usable))


def _where(position: Position, blocked: Sequence[Card], cards: Sequence[Card]) -> Cause:
    slot = position.pyramid.index
    above = [slot(mate) < slot(card) for mate in blocked for card in cards]
    if all(above):
        return Cause.PARTNERS_ABOVE
    return Cause.PARTNERS_ABOVE_OR_BELOW if any(above) else Cause.PARTNERS_BELOW


def _can_meet(position: Position, card: Card, mate: Card) -> bool:
    """False if one of the two must leave before the other can be played."""
    if mate not in position.pyramid:
        return True
    layout = position.rules.layout
    upper, lower = sorted(map(position.pyramid.index, (card, mate)))
    if position.rules.cover_pairs and lower in layout.slots[upper].covers:
        return True
    return lower not in layout.blockers[upper]
