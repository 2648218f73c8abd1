"""The labels and cards on each line of a text, as people type them and spreadsheets save them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from games.deals import deck_faults
from games.deals.deck_faults import Mark
from games.engine import NotationError
from games.engine.cards import PACK, RANKS

NEARLY_A_DECK = 45
"""So many cards or words were meant as a whole deck."""


class Section(Enum):
    PYRAMID = auto()
    STOCK = auto()
    WASTE = auto()
    PASS = auto()


_SECTIONS = {section.name.lower(): section for section in Section} | {
    "triangle": Section.PYRAMID,
    "tableau": Section.PYRAMID,
    "board": Section.PYRAMID,
    "talon": Section.STOCK,
    "draw pile": Section.STOCK,
    "discard": Section.WASTE,
}
_SUIT_LETTERS = dict(zip("cdhs♣♦♥♠♧♢♡♤", "cdhs" * 3, strict=True))
_SUIT = f"[{''.join(_SUIT_LETTERS)}]"
_RANK = "10|[2-9atjqk]"
_DASH = "[-–—−]"
_PLAIN = re.IGNORECASE | re.ASCII
_CARD = re.compile(f"({_RANK})({_SUIT})", _PLAIN)
_BARE_RANK = re.compile(f"({_RANK})()", _PLAIN)
_NAME = rf"\b({'|'.join(_SECTIONS)})\b"
_NOTE = rf"(?:(?!\b(?:{'|'.join(_SECTIONS)})\b)[^:=]){{0,30}}"
"""What may follow a section's name in its label, as in "Stock, top first:"."""
_LABEL = re.compile(rf"{_NAME}{_NOTE}[:=]", _PLAIN)
_BARE_LABEL = re.compile(
    rf"\W*{_NAME}(?: pile)?(?:(?=\W+(?:1|{_RANK}){_SUIT}?\b)|(?: [a-z]{{3,}}){{0,2}}\W*$)", _PLAIN
)
"""At the start of a line, before cards or as a short heading, a label needs no colon."""
_PASS_IN_PROSE = re.compile(r"[^:=]*[a-z]{3} pass\b.*|\W*pass \d+ (?!of )[a-z].*", _PLAIN)
_STOCK_THEN_PYRAMID = re.compile(r"(?:(?!pyramid|stock).)*stock.*[,;\t|]\W*pyramid", _PLAIN)
_ROW = re.compile(r"\W*(row\W*)?\d*\W*", _PLAIN)
_NOTHING = re.compile(r"\W*(none|empty)\W*", _PLAIN)
_GAP_BEFORE_SYMBOL = re.compile("(?<=[0-9ATJQKatjqk])[ \xa0](?=[♠-♧])")
_WORD = re.compile(rf"""{_DASH}|[^\s,;|/*.:"'“”‘’`()\[\]{{}}\-–—−]+""")
_COMMENT = re.compile("#(?![0-9])")
_ROW_NUMBER = re.compile(r"\s*[0-9]+[.):]\s")
_NUMBERED_COLUMN = re.compile(r"\b(\w{0,20}?)([0-9]{1,3})\b")
_COLUMN_NAME = re.compile(".*[0-9]|.{4,}")
# With NULs gone, plain letters can be read from UTF-16 or UTF-32 that lacks its mark.
_INVISIBLE = re.compile("[\x00\x1a\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class Line(NamedTuple):
    """A line of the text or, where it has several labels, the part under one of them."""

    number: int
    label: Section | None
    text: str
    marks: list[Mark]
    doubt: str = ""
    """A word that was passed over, though it may have been meant as a card."""
    caption: str = ""
    """What stands before its cards, if that is neither a label nor a row's number."""

    @property
    def cards(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.value]


class _Word(NamedTuple):
    text: str
    cards: list[tuple[str, str]]
    unreadable: str
    """The first part that is not a card, if any."""


def read_lines(text: str) -> Iterator[Line]:
    text = _INVISIBLE.sub("", text).translate(_FULL_WIDTH_TO_ASCII)
    parts = [
        (number, label, _GAP_BEFORE_SYMBOL.sub("", part))
        for number, line in enumerate(_LINE_END.split(text), start=1)
        for label, part in _labelled(_COMMENT.split(line, maxsplit=1)[0])
    ]
    words = _WORD.findall(" ".join(part for _, label, part in parts if label is not Section.PASS))
    # Suits are written for all the cards or for none. Any number looks like cards without them.
    has_suits = 4 * _cards_among(words, _CARD) >= _cards_among(words, _BARE_RANK)
    card = _CARD if has_suits else _BARE_RANK
    for number, label, part in parts:
        if label is Section.PASS:
            yield Line(number, label, part, [])
        else:
            yield _read_line(Line(number, label, part, []), card)


def is_out_of_order(line: Line) -> bool:
    """Whether a heading, as of a spreadsheet's columns, names the cards out of dealing order."""
    if line.cards:
        return False
    columns = _NUMBERED_COLUMN.findall(line.text)
    falls = (a == b and int(m) > int(n) for (a, m), (b, n) in pairwise(columns))
    return bool(_STOCK_THEN_PYRAMID.match(line.text)) or (
        len(columns) >= NEARLY_A_DECK and any(falls)
    )


def _labelled(line: str) -> Iterator[tuple[Section | None, str]]:
    if _PASS_IN_PROSE.fullmatch(line):
        yield None, line
        return
    first, *rest = _LABEL.split(line)
    if bare := _BARE_LABEL.match(first):
        yield _SECTIONS[bare[1].lower()], first[bare.end() :]
    elif first.strip() or not rest:
        yield None, first
    for name, part in zip(rest[::2], rest[1::2], strict=True):
        yield _SECTIONS[name.lower()], part


def _cards_among(words: list[str], card: re.Pattern[str]) -> int:
    return _count_cards([_read_word(word, card) for word in words])


def _read_line(line: Line, card: re.Pattern[str]) -> Line:
    text = line.text[number.end() :] if (number := _ROW_NUMBER.match(line.text)) else line.text
    caption, colon, rest = text.partition(":")
    if colon and not _mostly_cards([_read_word(word, card) for word in _WORD.findall(caption)]):
        text = rest
        line = line._replace(caption="" if _ROW.fullmatch(caption) else caption.strip())
    texts = _WORD.findall(text)
    if (
        card is _CARD
        and len(texts) > (1 if line.label else 3)
        and all(map(_BARE_RANK.fullmatch, texts))
    ):
        raise NotationError(deck_faults.unreadable(texts[0], line.number))
    doubt = texts.pop(0) if _starts_with_row_number(texts, card) else ""
    words = [_read_word(each, card) for each in texts]
    if _is_heading(words):
        in_talon = line.label in (Section.STOCK, Section.WASTE) and not _NOTHING.fullmatch(text)
        suspect = in_talon or all(len(each) <= 3 for each in texts)
        unread = next(word.unreadable for word in words if word.unreadable)
        return line._replace(doubt=unread if suspect else "")
    for word in _without_other_columns(words):
        if word.unreadable:
            raise NotationError(deck_faults.unreadable(word.unreadable, line.number))
    marks = [_mark(*each, line.number) for word in words for each in word.cards or _dash(word)]
    return line._replace(marks=marks, doubt=doubt)


def _starts_with_row_number(texts: list[str], card: re.Pattern[str]) -> bool:
    """Where cards have no suits, a bare number is a card, unless it is one too many."""
    if len(texts) < 2 or not texts[0].isdigit():
        return False
    return card is _CARD or _cards_among(texts[1:], card) == len(PACK)


def _read_word(text: str, card: re.Pattern[str]) -> _Word:
    """Read one card, or several run together."""
    if re.fullmatch(_DASH, text):
        return _Word(text, [], "")
    cards = card.findall(text)
    # A word holds no spaces, so they can mark where its cards were.
    leftovers = card.sub(" ", text).split()
    if not leftovers:
        return _Word(text, cards, "")
    # Ordinary words hold cards by chance, as "path" holds the ten of hearts.
    strays = len("".join(leftovers))
    if len(text) - strays >= 6 and len(cards) >= strays:
        return _Word(text, cards, leftovers[0])
    return _Word(text, [], text)


def _dash(word: _Word) -> list[tuple[str, str]]:
    return [] if word.unreadable else [("", "")]


def _mark(rank: str, suit: str, line: int) -> Mark:
    value = RANKS.index(rank.upper().replace("10", "T")) + 1 if rank else 0
    return Mark(value, _SUIT_LETTERS.get(suit.lower(), ""), line)


def _without_other_columns(words: list[_Word]) -> list[_Word]:
    """Drop the notes in a spreadsheet's row, on either side of one whole deck."""
    if _count_cards(words) != len(PACK):
        return words
    places = [place for place, word in enumerate(words) if word.cards]
    return words[places[0] : places[-1] + 1]


def _count_cards(words: list[_Word]) -> int:
    return sum(len(word.cards) for word in words)


def _other_words(words: list[_Word]) -> list[str]:
    return [word.unreadable for word in words if word.unreadable and not word.cards]


def _mostly_cards(words: list[_Word]) -> bool:
    """A number counts once, so that "Deal 28" is a title even where cards have no suits."""
    weights = (1 if word.text.isdigit() else len(word.cards) for word in words if word.cards)
    return sum(weights) > len(_other_words(words))


def _is_heading(words: list[_Word]) -> bool:
    if _mostly_cards(words) or not _other_words(words):
        return False
    if len(words) < NEARLY_A_DECK:
        return True
    # A line as long as a deck is not passed over, unless it names a spreadsheet's columns.
    return all(_COLUMN_NAME.fullmatch(word.unreadable) for word in words)
