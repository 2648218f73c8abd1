"""The cards on one line of a deck, as people type them and spreadsheets save them."""

from __future__ import annotations

import re
from typing import NamedTuple

from games.engine import Card, NotationError
from games.engine.cards import PACK
from games.engine.errors import quoted
from games.engine.messages import _

NEARLY_A_DECK = 45
"""So many cards or words were meant as a whole deck."""

_SUIT_LETTERS = dict(zip("cdhs♣♦♥♠♧♢♡♤", "cdhs" * 3, strict=True))
_SUIT = f"[{''.join(_SUIT_LETTERS)}]"
_CARD = re.compile(f"(10|[2-9atjqk])({_SUIT})", re.IGNORECASE | re.ASCII)
_NEARLY_A_CARD = re.compile(f"[0-9atjqk].{{1,2}}|.{{1,2}}{_SUIT}", re.IGNORECASE)
_GAP_BEFORE_SYMBOL = re.compile("(?<=[0-9ATJQKatjqk])[ \xa0](?=[♠-♧])")
_WORD = re.compile(r"""[^\s,;|/.:"'“”‘’`()\[\]{}\-–—]+""")
_COMMENT = re.compile("#(?![0-9])")
_COLUMN_NAME = re.compile(".*[0-9]|.{4,}")


class _Word(NamedTuple):
    cards: list[Card]
    unreadable: str
    """The first part that is not a card, if any."""


def cards_on(line: str, line_number: int) -> list[Card]:
    """The cards on a line; none if it is blank, a comment or a heading."""
    words = _words(_without_label(_without_comment(line)))
    if _is_heading(words):
        return []
    for word in _without_other_columns(words):
        if word.unreadable:
            message = _(
                "Line %(line)d: %(text)s is not a card. Write cards like 4c, 10h or Q♠",
                line=line_number,
                text=quoted(word.unreadable),
            )
            raise NotationError(message)
    return [card for word in words for card in word.cards]


def mistyped_card(line: str) -> str | None:
    """A word that is nearly a card, on a line too short to tell from a heading."""
    texts = _WORD.findall(line)
    if len(texts) > 2:
        return None
    for text in texts:
        if _NEARLY_A_CARD.fullmatch(text) and not _CARD.fullmatch(text):
            return str(text)
    return None


def _without_comment(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0]


def _without_label(line: str) -> str:
    """Drop an opening such as `Stock:`."""
    label, colon, rest = line.partition(":")
    if colon and not _mostly_cards(_words(label)):
        return rest
    return line


def _words(line: str) -> list[_Word]:
    texts = _WORD.findall(_GAP_BEFORE_SYMBOL.sub("", line))
    is_numbered = len(texts) > 1 and texts[0].isdigit()
    if is_numbered:
        del texts[0]
    return [_read_word(text) for text in texts]


def _read_word(text: str) -> _Word:
    """Read one card, or several run together."""
    cards = [_card(rank, suit) for rank, suit in _CARD.findall(text)]
    # A word holds no spaces, so they can mark where its cards were.
    leftovers = _CARD.sub(" ", text).split()
    if not leftovers:
        return _Word(cards, "")
    # Ordinary words hold cards by chance, as "path" holds the ten of hearts.
    if len(cards) >= 3 and len(cards) >= len("".join(leftovers)):
        return _Word(cards, leftovers[0])
    return _Word([], text)


def _card(rank: str, suit: str) -> Card:
    return Card.parse(rank.upper().replace("10", "T") + _SUIT_LETTERS[suit.lower()])


def _without_other_columns(words: list[_Word]) -> list[_Word]:
    """Drop the notes in a spreadsheet's row, on either side of one whole deck."""
    if _count_cards(words) != len(PACK):
        return words
    places = [place for place, word in enumerate(words) if word.cards]
    return words[places[0] : places[-1] + 1]


def _count_cards(words: list[_Word]) -> int:
    return sum(len(word.cards) for word in words)


def _mostly_cards(words: list[_Word]) -> bool:
    other_words = [word for word in words if not word.cards]
    return _count_cards(words) > len(other_words)


def _is_heading(words: list[_Word]) -> bool:
    if _mostly_cards(words):
        return False
    if len(words) < NEARLY_A_DECK:
        return True
    # A line as long as a deck is not passed over, unless it names a spreadsheet's columns.
    return all(_COLUMN_NAME.fullmatch(word.unreadable) for word in words)
