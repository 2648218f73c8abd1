"""Decks as people type and save them: the cards of each line, gathered into 52s."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.deals import deck_faults
from games.deals.deck_lines import NEARLY_A_DECK, cards_on, mistyped_card
from games.encoding import decode
from games.engine import Card, Deal, NotationError
from games.engine.cards import PACK
from games.engine.messages import Message, _

# With NULs gone, plain letters can be read from UTF-16 or UTF-32 that lacks its mark.
_INVISIBLE = re.compile("[\x00\x1a\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


def read_decks(data: bytes | str) -> list[Deal]:
    """Every deck in a text or a file, each 52 cards in dealing order.

    Raises `NotationError`, naming the line, if a card is missing, doubled or unreadable, or if
    there is no deck at all.
    """
    text = data if isinstance(data, str) else decode(data)
    try:
        return _decks_in(text)
    except NotationError as error:
        if "\0" not in text:
            raise
        message = _(
            "%(fault)s. If the file is UTF-16 with no byte order mark, save it as UTF-8",
            fault=error.message,
        )
        raise NotationError(message) from None


def _decks_in(text: str) -> list[Deal]:
    deals: list[Deal] = []
    deck = _Deck()
    for line_number, line in enumerate(_lines(text), start=1):
        cards = cards_on(line, line_number) if line else []
        if not cards:
            deck.pass_over(line, line_number)
            continue
        if deck.ends_before(cards):
            raise NotationError(deck.fault())
        for part in _split_into_decks(cards):
            deck.add(part, line_number)
            if len(deck.cards) >= len(PACK):
                deals.append(deck.as_deal())
                deck = _Deck()
    if deck.cards:
        raise NotationError(deck.fault())
    if not deals:
        raise NotationError(_("No cards were found. Write them like 4c, 10h or Q♠"))
    return deals


@dataclass
class _Deck:
    """A deck being read, with the line that each card came from."""

    cards: list[Card] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    after_gap: bool = False
    """Whether the last line had no cards."""
    mistyped: tuple[str, int] | None = None
    """A word that may have been meant as a card, and its line, which was taken for a heading."""

    def add(self, cards: list[Card], line_number: int) -> None:
        self.cards += cards
        self.lines += [line_number] * len(cards)
        self.after_gap = False

    def pass_over(self, line: str, line_number: int) -> None:
        self.after_gap = True
        if text := mistyped_card(line):
            self.mistyped = (text, line_number)

    def ends_before(self, cards: list[Card]) -> bool:
        """Whether these cards look like the start of the next deck, though this one is short."""
        if not self.cards:
            return False
        if self.after_gap and len(self.cards) >= NEARLY_A_DECK and cards[0] in self.cards:
            return True
        lacking = len(PACK) - len(self.cards)
        return len(cards) > 2 * lacking + 1

    def as_deal(self) -> Deal:
        if len(self.cards) != len(PACK) or len(set(self.cards)) != len(PACK):
            raise NotationError(self.fault())
        return Deal(tuple(self.cards))

    def fault(self) -> Message:
        missing = [card for card in PACK if card not in self.cards]
        first_seen: dict[Card, int] = {}
        for card, line in zip(self.cards, self.lines, strict=True):
            if card in first_seen:
                return deck_faults.doubled(card, line, first_seen[card], missing)
            first_seen[card] = line
        if self.mistyped:
            text, line = self.mistyped
            return deck_faults.mistyped(text, line, missing)
        return deck_faults.short(len(self.cards), self.lines[0], self.lines[-1], missing)


def _lines(text: str) -> list[str]:
    text = _INVISIBLE.sub("", text).translate(_FULL_WIDTH_TO_ASCII)
    return _LINE_END.split(text)


def _split_into_decks(cards: list[Card]) -> Iterator[list[Card]]:
    """Split a line of several decks. A few cards over stay with theirs, to be named as doubled."""
    start = 0
    while len(cards) - start >= len(PACK) + NEARLY_A_DECK:
        yield cards[start : start + len(PACK)]
        start += len(PACK)
    yield cards[start:]
