"""Cards as they lie in somebody's game: a fresh deal, or a game under way."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from games.engine import Card, Deal, NotationError, Position, Rules
from games.engine.cards import KING, PACK, RANK_NAMES, SUITS
from games.engine.errors import quoted
from games.engine.layouts import Area, Layout, Slot
from games.engine.messages import Message, _, ngettext

GONE = "-"
_CARD = "[A2-9TJQK][cdhs]"
CODE = re.compile(
    rf"((?:{_CARD}|{GONE}){{1,{len(PACK)}}})\.((?:{_CARD})*)\.((?:{_CARD})*)\.([0-9]{{1,4}})"
)
_PLACE = re.compile(f"{_CARD}|{GONE}")


@dataclass(frozen=True, slots=True)
class Setup:
    """A position without its rules. `position` says whether it can arise under them."""

    pyramid: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...] = ()
    pass_number: int = 1
    number: int | None = None

    @staticmethod
    def of(deal: Deal, layout: Layout) -> Setup:
        return Setup(deal.cards[: layout.size], deal.cards[layout.size :], number=deal.number)

    @staticmethod
    def parse(text: str, layout: Layout) -> Setup:
        """Read what `str(setup)` writes."""
        if "." not in text:
            return Setup.of(Deal.parse(text), layout)
        match = CODE.fullmatch(text)
        cards = re.findall(_CARD, text)
        if not match or len(set(cards)) < len(cards) or len(_PLACE.findall(match[1])) > layout.size:
            raise NotationError(_("%(text)s is not a position", text=quoted(text)))
        places = [None if each == GONE else Card.parse(each) for each in _PLACE.findall(match[1])]
        stock, waste = (tuple(map(Card.parse, _PLACE.findall(match[pile]))) for pile in (2, 3))
        return Setup(padded(places, layout), stock, waste, int(match[4]))

    def __str__(self) -> str:
        """A deal's notation, or else pyramid, stock, waste and pass, with dots between."""
        if deal := self.deal:
            return str(deal)
        pyramid, stock, waste = (
            "".join(str(card or GONE) for card in pile)
            for pile in (self.pyramid, self.stock, self.waste)
        )
        return f"{pyramid.rstrip(GONE) or GONE}.{stock}.{waste}.{self.pass_number}"

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those still in play."""
        return (*filter(None, self.pyramid), *self.stock, *self.waste)

    @property
    def deal(self) -> Deal | None:
        """None once a move has been made."""
        fresh = len(self.cards) == len(PACK) and not self.waste and self.pass_number == 1
        return Deal(self.cards, self.number) if fresh and all(self.pyramid) else None

    @property
    def has_own_suits(self) -> bool:
        """False if they are just those that `with_suits` hands out, and so may not be real."""
        return self.cards != tuple(with_suits(card.value for card in self.cards))

    @property
    def unpaired(self) -> int | None:
        """The lowest value that has more or fewer cards left than its partner."""
        counts = Counter(card.value for card in self.cards)
        lows = range(1, KING // 2 + 1)
        return next((low for low in lows if counts[low] != counts[KING - low]), None)

    def with_piles(self, stock: tuple[Card, ...], waste: tuple[Card, ...]) -> Setup:
        """Suits that were only handed out are handed out again, so that they still look it."""
        changed = replace(self, stock=stock, waste=waste, number=None)
        if self.has_own_suits:
            return changed
        cards = with_suits(card.value for card in changed.cards)
        pyramid = tuple(card and next(cards) for card in self.pyramid)
        stock = tuple(islice(cards, len(stock)))
        return Setup(pyramid, stock, tuple(cards), self.pass_number)

    def position(self, rules: Rules) -> Position:
        """Raises `NotationError`, with the cause, if no game under these rules comes to this."""
        if deal := self.deal:
            return Position.opening(rules, deal)
        self._check_places(rules.layout)
        self._check_pairs()
        self._check_rules(rules)
        removed = tuple(sorted(set(PACK).difference(self.cards)))
        return Position(rules, self.pyramid, self.stock, self.waste, removed, self.pass_number)

    def _check_places(self, layout: Layout) -> None:
        for card, slot in zip(self.pyramid, layout.slots, strict=True):
            if card is None and any(self.pyramid[cover] for cover in slot.covers):
                raise NotationError(_still_covered(slot))
        size, most = len(self.stock + self.waste), layout.stock_size
        if size and not most:
            raise NotationError(_("This game has no stock"))
        if size > most:
            message = _(
                "The stock and the waste hold %(most)d cards at most, not %(count)d",
                most=most,
                count=size,
            )
            raise NotationError(message)

    def _check_pairs(self) -> None:
        if low := self.unpaired:
            counts, high = Counter(card.value for card in self.cards), KING - low
            message = _(
                "Cards leave in pairs, so a card is missing or mistyped: "
                "%(low_count)d × %(low)s and %(high_count)d × %(high)s are left",
                low=_(RANK_NAMES[low - 1]),
                low_count=counts[low],
                high=_(RANK_NAMES[high - 1]),
                high_count=counts[high],
            )
            raise NotationError(message)

    def _check_rules(self, rules: Rules) -> None:
        if self.pass_number < 1:
            raise NotationError(_("The first pass is pass 1"))
        if 0 < rules.passes < self.pass_number:
            message = ngettext(
                "These rules allow %(limit)d pass, so there is no pass %(number)d",
                "These rules allow %(limit)d passes, so there is no pass %(number)d",
                rules.passes,
                limit=rules.passes,
                number=self.pass_number,
            )
            raise NotationError(message)
        kings_gone = len(SUITS) - sum(card.value == KING for card in self.cards)
        talon_gone = rules.layout.stock_size - len(self.stock + self.waste)
        if not rules.open_stock and talon_gone - kings_gone > self.pyramid.count(None):
            message = _(
                "Too many cards have left the stock and the waste. "
                "Under these rules each but a king takes a card of the pyramid with it"
            )
            raise NotationError(message)


def _still_covered(slot: Slot) -> Message:
    if slot.area is Area.COLUMNS:
        return _(
            "Card %(place)d of column %(column)d cannot have gone, since a card still covers it",
            place=slot.row + 1,
            column=slot.column + 1,
        )
    return _(
        "Card %(place)d of row %(row)d cannot have gone, since a card still covers it",
        place=slot.column + 1,
        row=slot.row + 1,
    )


def padded(places: list[Card | None], layout: Layout) -> tuple[Card | None, ...]:
    """A whole layout, from its first places."""
    return (*places, *[None] * (layout.size - len(places)))


def with_suits(values: Iterable[int]) -> Iterator[Card]:
    """The first card of each rank is a club, the next a diamond, and so on."""
    counts = Counter[int]()
    for value in values:
        yield Card(value, SUITS[counts[value]])
        counts[value] += 1
