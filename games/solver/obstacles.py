"""Reasons why a position is lost that a player can check by looking."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.engine import Card, Position, Status
from games.engine.cards import KING, RANK_NAMES
from games.engine.triangle import PLACES

_NUMBERS = ("no", "one", "two", "three", "four")


def obstacle(position: Position) -> str | None:
    """A short reason why a position cannot be won. None proves nothing: most losses run deeper."""
    for cards in _sets_of_one_rank(position):
        if reason := _shortage(position, cards):
            return reason
    if position.status is Status.STUCK:
        return "No pair can come up any more"
    return None


def _sets_of_one_rank(position: Position) -> Iterator[tuple[Card, ...]]:
    """Triangle cards of equal value, fewest first, since those make the plainest reasons."""
    ranks = [_of_value(position.pyramid, value) for value in range(1, KING)]
    for size in range(1, 5):
        for rank in ranks:
            yield from combinations(rank, size)


def _of_value(cards: Sequence[Card | None], value: int) -> list[Card]:
    return [card for card in cards if card and card.value == value]


def _shortage(position: Position, cards: tuple[Card, ...]) -> str | None:
    """Say so if these cards outnumber the partners that any of them could ever meet."""
    value = KING - cards[0].value
    partners = _of_value(position.pyramid + position.stock + position.waste, value)
    usable = [mate for mate in partners if any(_can_meet(position, card, mate) for card in cards)]
    if not partners or len(usable) >= len(cards):
        return None
    blocked = [mate for mate in partners if mate not in usable]
    slot = position.pyramid.index
    sides = {slot(mate) < slot(card) for mate in blocked for card in cards}
    side = " or ".join("above" if above else "below" for above in sorted(sides, reverse=True))
    rank = RANK_NAMES[value - 1]
    if len(cards) == 1:
        return f"The {cards[0].name} has {_all_of(len(partners), rank)} {side} it"
    names = [f"the {card.name}" for card in cards]
    others = "the other is" if len(blocked) == 1 else "the others are"
    return (
        f"{', '.join(names[:-1])} and {names[-1]} have only {_NUMBERS[len(usable)]} "
        f"{rank}{'s' * (len(usable) > 1)} to share: {others} {side} them"
    ).replace("the", "The", 1)


def _all_of(count: int, rank: str) -> str:
    return {
        1: f"the last {rank}",
        2: f"both remaining {rank}s",
        3: f"all three remaining {rank}s",
        4: f"all four {rank}s",
    }[count]


def _can_meet(position: Position, card: Card, mate: Card) -> bool:
    """False if one of the two must leave before the other can be played."""
    if mate not in position.pyramid:
        return True
    upper, lower = sorted(PLACES[position.pyramid.index(each)] for each in (card, mate))
    rows, columns = lower[0] - upper[0], lower[1] - upper[1]
    return not 0 <= columns <= rows or (position.rules.cover_pairs and rows == 1)
