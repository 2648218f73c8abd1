"""Refuses a board whose cards might be meant in another order than they would be read.

docs/solver.md lists the signs of that. Cards with none are taken to be in dealing order.
"""

import re
from collections import Counter
from itertools import accumulate, groupby, pairwise

from games.deals import deck_faults
from games.deals.deck_faults import Mark
from games.deals.deck_labels import STOCK_FIRST, Section, columns, pile_named, turns_round
from games.deals.deck_lines import NEARLY_A_DECK, Line
from games.engine import NotationError
from games.engine.cards import PACK
from games.engine.layouts import Layout

_COLUMN_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,3}\b")
_BY_COLUMNS = (3, 3, 3)
"""How a text begins that has each column by itself, though they are dealt by rows."""


def check_order(
    sections: dict[Section, list[Line]], written: list[tuple[Section, Line]], layout: Layout
) -> None:
    """Raises `NotationError`, naming the line."""
    pyramid = sections[Section.PYRAMID]
    whole = sum(len(line.cards) for _, line in written) == len(PACK)
    undivided = whole and sum(len(line.cards) for line in pyramid) == len(PACK)
    for section, lines in sections.items():
        part = (
            _unsettled(lines, layout, undivided=undivided) if section is Section.PYRAMID else lines
        )
        try:
            _check_labels(part, titled=section is Section.PYRAMID, alone=len(sections) == 1)
        except NotationError:
            if layout.stock_size:
                raise
            # The usual advice is to label the stock.
            raise NotationError(deck_faults.other_shape(layout, part[0].number)) from None
        numbered = [
            line
            for line in part
            if line.ordinal is not None and (line.cards or not (line.remark or line.label))
        ]
        if _counts_out_of_order([line.ordinal or 0 for line in numbered], layout):
            raise NotationError(deck_faults.out_of_order(layout, numbered[0].number))
    _check_notes(written, layout, undivided=undivided)
    if misplaced := _misplaced(_places(pyramid, whole=whole), layout):
        raise NotationError(deck_faults.out_of_order(layout, misplaced.line))


def _unsettled(lines: list[Line], layout: Layout, *, undivided: bool) -> list[Line]:
    """Less what its shape explains: the names of the layout's rows, and of the cards after."""
    in_rows = _begins_with([len(line.cards) for line in lines if line.cards], layout.lengths)
    left, dealt = [], 0
    for line in lines:
        is_row = in_rows and dealt < layout.size
        is_stock = undivided and dealt == layout.size and pile_named(line.remark) is Section.STOCK
        left.append(line._replace(remark="", ordinal=None) if is_row or is_stock else line)
        dealt += len(line.cards)
    return left


def _check_notes(written: list[tuple[Section, Line]], layout: Layout, *, undivided: bool) -> None:
    """No title, comment or footnote may say that the cards are not where they are read to be."""
    piles = {section for section, line in written if line.cards}
    dealt, below = len(PACK), Section.PYRAMID if undivided else None
    for section, line in reversed(written):
        dealt -= len(line.cards)
        if placed := bool(line.cards or line.label):
            below = Section.STOCK if undivided and line.cards and dealt >= layout.size else section
        empty_stock = line.label is Section.STOCK and not any(map(str.isalnum, line.text))
        if undivided and empty_stock and layout.stock_size:
            # It may be meant for these cards, or for the next deck's.
            raise NotationError(deck_faults.out_of_order(layout, line.number))
        for note in line.notes:
            if turns_round(note, {section} if placed else piles):
                raise NotationError(deck_faults.unknown_label(note.strip(), line.number))
            misnamed = below and pile_named(note) not in (None, below)
            if misnamed or (undivided and _is_out_of_order(note, layout)):
                raise NotationError(deck_faults.out_of_order(layout, line.number))
        if line.label:
            below = None


def _check_labels(lines: list[Line], *, titled: bool, alone: bool) -> None:
    """Unknown words may stand above a board, but among its cards they could name another pile.

    So could a second name for one section: to some players the talon is the waste.
    """
    begun, name = not titled, ""
    unknown: Line | None = None
    for line in lines:
        if line.label:
            if begun and line.name.casefold() != name and (name or titled):
                other = next((each for each in lines if each.remark and each.cards), None)
                raise NotationError(
                    deck_faults.unknown_label(other.remark, other.number)
                    if other
                    else deck_faults.begun_twice(line.name, line.number)
                )
            name = line.name.casefold()
        if line.remark and (begun or (line.cards and not alone)):
            unknown = unknown or line
        if line.cards and unknown:
            raise NotationError(deck_faults.unknown_label(unknown.remark, unknown.number))
        begun = begun or bool(line.cards)


def _is_out_of_order(note: str, layout: Layout) -> bool:
    """Whether it puts the stock first, or names columns that are not in dealing order."""
    if STOCK_FIRST.search(note):
        return True
    named = columns(note)
    if Section.STOCK in named and Section.DECK in named:
        named.remove(Section.DECK)
    named = [Section.STOCK if each is Section.DECK else each for each in named]
    numbers = [int(number) for number in _COLUMN_NUMBER.findall(note)]
    return (len(named) > 1 and named != [Section.PYRAMID, Section.STOCK]) or (
        len(numbers) >= NEARLY_A_DECK and _counts_out_of_order(numbers, layout)
    )


def _counts_out_of_order(numbers: list[int], layout: Layout) -> bool:
    """A count may begin again for a row or the stock, but not as if the stock came first."""
    falls = [(at, b) for at, (a, b) in enumerate(pairwise(numbers), start=1) if b < a]
    swapped = len(PACK) - _first_part(layout)
    return any(number > 1 or number < numbers[0] or at == swapped for at, number in falls)


def _places(lines: list[Line], *, whole: bool) -> list[Mark]:
    """With the gaps between lines too. Where no card has gone, a dash is only a gap."""
    places: list[Mark] = []
    gap = ""
    for line in lines:
        for at, mark in enumerate(line.marks):
            gap += mark.gap if at else "\n" * (line.number - (places or [mark])[-1].line)
            if whole and not mark.value:
                gap += "-"
            else:
                places.append(mark._replace(gap=gap))
                gap = ""
        gap += "#" * bool(line.notes)
    return places


def _first_part(layout: Layout) -> int:
    """How many cards come before the stock or, where there are columns, before the rows."""
    return layout.size - sum(layout.rows) or layout.size


def _begins_with(lengths: list[int], start: tuple[int, ...]) -> bool:
    return tuple(lengths[: len(start)]) == start


def _misplaced(places: list[Mark], layout: Layout) -> Mark | None:
    """Where the gaps between the cards show a stock that comes first, or rows out of order."""
    first = _first_part(layout)
    second = len(PACK) - first
    gaps = Counter(mark.gap for mark in reversed(places[1:first]))
    usual = max(gaps, key=lambda gap: (gaps[gap], -len(gap.strip(" ,")), -len(gap)), default="")
    # Where cards stand in columns, a ten has less space beside it.
    seams = [usual if mark.gap in usual else mark.gap for mark in places]
    # A deck that is only wrapped has the same gap after card 48, or after the pyramid.
    ends = [at for at in (second, first, 2 * second) if at < len(PACK)]
    if second and len(places) > max(ends):
        count = Counter(seams[1:])
        after_second, *others = ((count[seams[at]], -len(seams[at])) for at in ends)
        if after_second < min(others):
            return places[0]
    by_gap = accumulate(seam != usual for seam in seams)
    for rows in ([mark.line for mark in places], by_gap):
        lengths = [len(list(row)) for _, row in groupby(rows)]
        if _begins_with(lengths, layout.lengths[: len(lengths)]):
            continue
        if layout.columns and _begins_with(lengths, _BY_COLUMNS):
            return places[0]
        for at in range(len(lengths)):
            if sorted(lengths[at : at + len(layout.rows)]) == sorted(layout.rows[: len(lengths)]):
                return places[sum(lengths[:at])]
    return None
