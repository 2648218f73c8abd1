"""One board as somebody wrote it down, and the setup that it means."""

from __future__ import annotations

import re
from collections import Counter
from itertools import accumulate

from games.deals import deck_faults
from games.deals.deck_faults import Mark
from games.deals.deck_labels import Section
from games.deals.deck_lines import NEARLY_A_DECK, Line
from games.deals.deck_order import check_order
from games.deals.setups import Setup, padded, with_suits
from games.engine import Card, NotationError
from games.engine.cards import PACK, SUITS
from games.engine.layouts import Layout

_PASS = re.compile(
    r"[^\w-]*([0-9]{1,4})(?:st|nd|rd|th)?(?: *(?:/|of|de|sur|von|من) *[0-9]+)?\W*", re.IGNORECASE
)
"""Nothing else may follow its number, since "2 left" would be another pass."""


class WrittenBoard:
    """Lines are added as they come. Until a label says otherwise, they are the pyramid's."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.size = 0
        """How many cards it has."""
        self._sections: dict[Section, list[Line]] = {Section.PYRAMID: []}
        self._written: list[tuple[Section, Line]] = []
        """In the text's order, with titles and comments."""
        self._section = Section.PYRAMID
        self._begun: set[Section] = set()
        self._after_gap = False

    def ends_before(self, line: Line) -> bool:
        """Whether a line starts the next board, though this one may be short."""
        cards = line.cards
        if self.size and line.label in self._begun - {self._section}:
            return True
        if self.size >= len(PACK) and line.label is self._section is Section.PYRAMID:
            return True
        if not self.size or not cards:
            return False
        if self.size >= len(PACK) or len(cards) >= NEARLY_A_DECK > len(PACK) - self.size:
            return True
        if not self._after_gap or line.label or self.size < NEARLY_A_DECK or not cards[0].suit:
            return False
        return cards[0][:2] in (mark[:2] for mark in self._marks)

    def add(self, line: Line) -> None:
        self._after_gap = not line.cards
        if not (line.label or line.text.strip() or line.notes):
            return
        if line.label:
            if not self.size and line.label is Section.PYRAMID:
                # What came before was a title.
                self._sections[line.label] = []
            self._section = line.label
        elif (self._section is Section.PASS and self._pass_lines[-1].text.strip()) or (
            self._section is not Section.STOCK and len(line.cards) >= NEARLY_A_DECK
        ):
            self._section = Section.PYRAMID
        if self._section is Section.PASS:
            line = line._replace(marks=(), doubt="", remark="")
        self._sections.setdefault(self._section, []).append(line)
        self._written.append((self._section, line))
        self.size += len(line.cards)
        # Before any card, "Pyramid" may be only a title.
        if line.cards or (line.label and (self.size or line.label is not Section.PYRAMID)):
            self._begun.add(self._section)

    @property
    def start(self) -> int:
        return min(mark.line for mark in self._marks)

    @property
    def names_its_pass(self) -> bool:
        return bool(self._pass_lines)

    def setup(self) -> Setup:
        """Raises `NotationError`, naming the line."""
        cards = self._cards()
        missing = sorted(set(PACK).difference(cards))
        if missing and (doubt := self._doubt):
            raise NotationError(deck_faults.unreadable(doubt.doubt, doubt.number))
        check_order(self._sections, self._written, self._layout)
        if missing and self._under_way:
            for line in self._lines:
                if line.remark and line.cards:
                    raise NotationError(deck_faults.unknown_label(line.remark, line.number))
        elif missing:
            # Even one card short: nothing says which place it was left out of.
            raise NotationError(deck_faults.short(self._marks, missing))
        places = self._places(whole=not missing)
        dealt = iter(cards)
        pyramid = padded([next(dealt) if mark.value else None for mark in places], self._layout)
        talon = tuple(dealt)
        in_stock = len(talon) - len(self._cards_of(Section.WASTE))
        missing_or_drawn = bool(missing) or in_stock < len(talon)
        return Setup(
            pyramid, talon[:in_stock], talon[in_stock:], self._pass_number(missing_or_drawn)
        )

    @property
    def _lines(self) -> list[Line]:
        return [line for section in Section for line in self._sections.get(section, [])]

    @property
    def _marks(self) -> list[Mark]:
        """The cards of the pyramid, then the stock, then the waste."""
        return [mark for line in self._lines for mark in line.cards]

    @property
    def _pass_lines(self) -> list[Line]:
        return self._sections.get(Section.PASS, [])

    def _cards_of(self, section: Section) -> list[Mark]:
        return [mark for line in self._sections.get(section, []) for mark in line.cards]

    @property
    def _doubt(self) -> Line | None:
        return next((line for line in self._lines if line.doubt), None)

    @property
    def _under_way(self) -> bool:
        """Whether it is written as a position, in which cards may be missing."""
        if Section.WASTE in self._sections or Section.PASS in self._sections:
            return True
        in_pyramid = len(self._cards_of(Section.PYRAMID))
        if Section.STOCK in self._sections and self.size < len(PACK) - 1:
            return True
        lines = self._sections[Section.PYRAMID]
        has_gaps = any(len(line.marks) > len(line.cards) for line in lines)
        return has_gaps and in_pyramid < self._layout.size

    def _cards(self) -> list[Card]:
        marks = self._marks
        if not marks[0].suit:
            counts = Counter(mark.value for mark in marks)
            value, count = counts.most_common(1)[0]
            if count > len(SUITS):
                raise NotationError(deck_faults.too_many([m for m in marks if m.value == value]))
            return list(with_suits(mark.value for mark in marks))
        cards = [Card(mark.value, mark.suit) for mark in marks]
        first_seen: dict[Card, int] = {}
        for card, mark in zip(cards, marks, strict=True):
            if card in first_seen:
                missing = [] if self._under_way else sorted(set(PACK).difference(cards))
                raise NotationError(deck_faults.doubled(card, mark.line, first_seen[card], missing))
            first_seen[card] = mark.line
        return cards

    def _places(self, *, whole: bool) -> list[Mark]:
        """The pyramid's. Where no card has gone, dashes only separate or decorate."""
        lines = self._sections[Section.PYRAMID]
        rows = [row for line in lines if (row := line.cards if whole else list(line.marks))]
        places = [mark for row in rows for mark in row]
        if not rows and not any(line.label for line in lines):
            raise NotationError(deck_faults.no_pyramid(self.start))
        layout = self._layout
        if self.size < len(PACK) and _is_in_rows(rows, layout):
            for row, length in zip(rows, layout.lengths, strict=False):
                if len(row) != length:
                    fault = deck_faults.wrong_row(layout, length, len(row), row[0].line)
                    raise NotationError(fault)
        if whole and not self._cards_of(Section.STOCK):
            places = places[: layout.size]
        row_ends = set(accumulate(layout.lengths, initial=0))
        if len(places) not in ({layout.size} if whole else row_ends):
            line = places[-1].line if places else self.start
            raise NotationError(deck_faults.wrong_size(layout, len(places), line))
        return places

    def _pass_number(self, needed: bool) -> int:
        """Over a whole deck, "Pass: unlimited" only names the rules."""
        text = " ".join(line.text for line in self._pass_lines)
        if match := _PASS.fullmatch(text):
            return int(match[1])
        if self._pass_lines and (needed or re.search("[0-9]", text)):
            raise NotationError(deck_faults.not_a_pass(text.strip(), self._pass_lines[0].number))
        return 1


def _is_in_rows(rows: list[list[Mark]], layout: Layout) -> bool:
    """Whether a pyramid has a line for each row, and not one for each card, or for all."""
    right = [len(row) == length for row, length in zip(rows, layout.lengths, strict=False)]
    return len(rows) > 1 and 2 * sum(right) >= len(right)
