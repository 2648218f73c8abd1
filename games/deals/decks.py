"""Decks as people type and save them."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine import Card, Deal, NotationError
from games.engine.cards import PACK
from games.engine.errors import quoted

# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SUITS = dict(zip("cdhs♣♦♥♠♧♢♡♤", "cdhs" * 3, strict=True))
_INVISIBLE = re.compile("[\x00\x1a\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_GAP_BEFORE_SUIT = re.compile("(?<=[0-9ATJQKatjqk])[ \xa0](?=[♠-♧])")
_WORD = re.compile(r"""[^\s,;|/.:"'“”‘’`()\[\]{}\-–—]+""")
_CARD = re.compile(f"(10|[2-9atjqk])([{''.join(_SUITS)}])", re.IGNORECASE | re.ASCII)
_NEAR_CARD = re.compile(f"[0-9atjqk].{{1,2}}|.{{1,2}}[{''.join(_SUITS)}]", re.IGNORECASE)
_COMMENT = re.compile("#(?![0-9])")
_COLUMN_NAME = re.compile(".*[0-9]|.{4,}")
_MOST_NAMED = 4
_NEARLY_WHOLE = 45


class _Word(NamedTuple):
    cards: list[Card]
    unreadable: str
    """The first part that is not a card, if any."""


@dataclass
class _Deck:
    """A deck being read, with the line that each card came from."""

    cards: list[Card] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    passed_over: tuple[int, str] | None = None
    """A line that was taken for a heading, and its word that may have been meant as a card."""

    def ends_before(self, cards: list[Card], after_gap: bool) -> bool:
        """Whether these cards look like the start of the next deck, though this one is short."""
        lacking = len(PACK) - len(self.cards)
        if after_gap and len(self.cards) >= _NEARLY_WHOLE and cards[0] in self.cards:
            return True
        return bool(self.cards) and len(cards) > 2 * lacking + 1

    def fault(self) -> NotationError:
        first_seen: dict[Card, int] = {}
        missing = _missing([card for card in PACK if card not in self.cards])
        for card, line in zip(self.cards, self.lines, strict=True):
            if card in first_seen:
                where = "" if first_seen[card] == line else f" (first on line {first_seen[card]})"
                also = f", and {missing}" if missing else ""
                return NotationError(f"Line {line}: the {card.name} appears twice{where}{also}")
            first_seen[card] = line
        if self.passed_over:
            line, text = self.passed_over
            return NotationError(f"Line {line}: {quoted(text)} is not a card, and {missing}")
        first, last = self.lines[0], self.lines[-1]
        lines = f"Line {first}" if first == last else f"Lines {first} to {last}"
        return NotationError(f"{lines}: the deck has {len(self.cards)} of 52 cards; {missing}")


def read_decks(data: bytes | str) -> list[Deal]:
    """Every deck in a text or a file, each 52 cards in dealing order.

    Raises `NotationError`, naming the line, if a card is missing, doubled or unreadable, or if
    there is no deck at all.
    """
    deals: list[Deal] = []
    deck, after_gap = _Deck(), False
    for number, line in enumerate(_lines(data), start=1):
        cards = _cards_on(line, number) if line else []
        if not cards:
            after_gap = True
            if word := _mistyped_card(line):
                deck.passed_over = number, word
            continue
        if deck.ends_before(cards, after_gap):
            raise deck.fault()
        after_gap = False
        for part in _deck_sized(cards):
            deck.cards += part
            deck.lines += [number] * len(part)
            if len(deck.cards) >= len(PACK):
                if not len(deck.cards) == len(set(deck.cards)) == len(PACK):
                    raise deck.fault()
                deals.append(Deal(tuple(deck.cards)))
                deck = _Deck()
    if deck.cards:
        raise deck.fault()
    if not deals:
        raise NotationError("No cards were found. Write them like 4c, 10h or Q♠")
    return deals


def _lines(data: bytes | str) -> list[str]:
    text = _INVISIBLE.sub("", data if isinstance(data, str) else _decoded(data))
    return _LINE_END.split(text.translate(_FULL_WIDTH))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) * 8 > len(data):
        # UTF-16 without its mark. The zero is the high byte of each plain letter.
        high_first = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if high_first else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _cards_on(line: str, number: int) -> list[Card]:
    """The cards on a line; none if it is blank, a comment or a heading."""
    line = _COMMENT.split(line, maxsplit=1)[0]
    label, colon, after = line.partition(":")
    if colon and not _mostly_cards(_words(label)):
        line = after
    words = _words(line)
    if _is_heading(words):
        return []
    for word in _without_notes(words):
        if word.unreadable:
            raise NotationError(
                f"Line {number}: {quoted(word.unreadable)} is not a card. "
                "Write cards like 4c, 10h or Q♠"
            )
    return [card for word in words for card in word.cards]


def _words(line: str) -> list[_Word]:
    texts = _WORD.findall(_GAP_BEFORE_SUIT.sub("", line))
    numbered = len(texts) > 1 and texts[0].isdigit()
    return [_read_word(text) for text in texts[numbered:]]


def _read_word(text: str) -> _Word:
    """Read one card, or several run together."""
    parts = _CARD.split(text)
    cards = [
        Card.parse(rank.upper().replace("10", "T") + _SUITS[suit.lower()])
        for rank, suit in zip(parts[1::3], parts[2::3], strict=True)
    ]
    leftovers = list(filter(None, parts[::3]))
    if not leftovers:
        return _Word(cards, "")
    # Ordinary words hold cards by chance, as "path" holds the ten of hearts.
    if len(cards) >= 3 and len(cards) >= sum(map(len, leftovers)):
        return _Word(cards, leftovers[0])
    return _Word([], text)


def _without_notes(words: list[_Word]) -> list[_Word]:
    """Drop the other columns of a spreadsheet's row, on either side of one whole deck."""
    places = [place for place, word in enumerate(words) if word.cards]
    whole = sum(len(word.cards) for word in words) == len(PACK)
    return words[places[0] : places[-1] + 1] if whole else words


def _mostly_cards(words: list[_Word]) -> bool:
    return sum(len(word.cards) for word in words) > sum(not word.cards for word in words)


def _is_heading(words: list[_Word]) -> bool:
    if _mostly_cards(words):
        return False
    # A line as long as a deck is not passed over, unless it names a spreadsheet's columns.
    return len(words) < _NEARLY_WHOLE or all(
        _COLUMN_NAME.fullmatch(word.unreadable) for word in words
    )


def _mistyped_card(line: str) -> str | None:
    """A word that is nearly a card, on a line too short to tell from a heading."""
    words = _WORD.findall(line)
    near = (word for word in words if _NEAR_CARD.fullmatch(word) and not _CARD.fullmatch(word))
    return next(near, None) if len(words) <= 2 else None


def _deck_sized(cards: list[Card]) -> Iterator[list[Card]]:
    """Split a line of several decks. A few cards over stay with theirs, to be named as doubled."""
    start = 0
    while len(cards) - start >= len(PACK) + _NEARLY_WHOLE:
        yield cards[start : start + len(PACK)]
        start += len(PACK)
    yield cards[start:]


def _missing(cards: list[Card]) -> str:
    names = [f"the {card.name}" for card in cards[:_MOST_NAMED]]
    if len(cards) > _MOST_NAMED:
        names.append(f"{len(cards) - _MOST_NAMED} more")
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} are missing"
    return f"{names[0]} is missing" if names else ""
