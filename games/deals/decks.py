"""Decks and positions as people type and save them: the lines of a text, gathered into boards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from games.deals import deck_faults
from games.deals.deck_lines import NEARLY_A_DECK, Line, read_lines
from games.deals.layouts import CODE, Layout
from games.deals.written import WrittenBoard
from games.encoding import decode
from games.engine import Deal, NotationError, Position, Rules
from games.engine.cards import PACK
from games.engine.messages import _

_MISREAD_SUITS = ("\0", "â™", "â\x99")
"""What suit signs leave in a text that was not decoded as it was written."""


class Reading(NamedTuple):
    layout: Layout
    line: int
    """Where it starts."""
    completed: bool = False
    """Whether its last card was left out, and has been worked out."""

    def position(self, rules: Rules) -> Position:
        """Like `Layout.position`, but a refusal names the line."""
        try:
            return self.layout.position(rules)
        except NotationError as error:
            message = _("Line %(line)d: %(fault)s", line=self.line, fault=error.message)
            raise NotationError(message) from None


def read_decks(data: bytes | str) -> list[Deal]:
    """Every deck in a text or a file.

    Raises `NotationError`, naming the line, if a card is missing, doubled or unreadable, if a game
    is under way, or if there is no deck at all.
    """
    deals = []
    for reading in read_layouts(data):
        if not (deal := reading.layout.deal):
            message = _(
                "Line %(line)d: this game is under way, not a whole deck", line=reading.line
            )
            raise NotationError(message)
        deals.append(deal)
    return deals


def read_layouts(data: bytes | str) -> list[Reading]:
    """Every deck or game under way. Whether the rules allow it is for `Layout.position` to say."""
    text = data if isinstance(data, str) else decode(data)
    if _is_in_notation(words := text.split()):
        return [Reading(Layout.parse(word), line) for line, word in enumerate(words, start=1)]
    try:
        return _readings(list(_boards(read_lines(text))))
    except NotationError as error:
        if any(trace in text for trace in _MISREAD_SUITS):
            raise NotationError(deck_faults.misread(error.message)) from None
        raise


def _is_in_notation(words: list[str]) -> bool:
    """Whether these are boards as `str(layout)` writes them, with a position among them."""
    others = [word for word in words if not CODE.fullmatch(word)]
    return len(others) < len(words) and all(len(word) == 2 * len(PACK) for word in others)


def _readings(boards: list[WrittenBoard]) -> list[Reading]:
    if not boards:
        raise NotationError(_("No cards were found. Write them like 4, 10, Q or 4c, 10h, Q♠"))
    # Among several decks, a short one has more likely lost a card than left out its last.
    completed = len(boards) == 1 and boards[0].lacks_only_its_last_card
    return [Reading(board.layout(complete=completed), board.start, completed) for board in boards]


def _boards(lines: Iterator[Line]) -> Iterator[WrittenBoard]:
    board = WrittenBoard()
    for line in lines:
        for part in _split_into_decks(line):
            if board.ends_before(part):
                yield board
                board = WrittenBoard()
            board.add(part)
    if board.size:
        yield board


def _split_into_decks(line: Line) -> Iterator[Line]:
    """Split a line of several decks. A few cards over stay with theirs, to be named as doubled."""
    cards = line.cards
    while len(cards) >= len(PACK) + NEARLY_A_DECK:
        yield line._replace(marks=cards[: len(PACK)])
        cards = cards[len(PACK) :]
        line = line._replace(label=None, marks=cards)
    yield line
