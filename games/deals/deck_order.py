"""Refuses a board whose cards might be meant in another order than they would be read."""

import re
from itertools import chain, pairwise

from games.deals import deck_faults
from games.deals.deck_labels import BACKWARDS, Section, columns
from games.deals.deck_lines import NEARLY_A_DECK, Line
from games.deals.layouts import TALON
from games.engine import NotationError
from games.engine.triangle import ROWS

_COLUMN_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,3}\b")


def check_order(sections: dict[Section, list[Line]], titles: list[Line]) -> None:
    """Raises `NotationError`, naming the line."""
    lines = [*titles, *chain.from_iterable(sections.values())]
    last = max(line.number for line in lines if line.cards)
    for line in lines:
        if line.number <= last and BACKWARDS.search(line.remark):
            raise NotationError(deck_faults.unknown_label(line.remark, line.number))
    for section, part in sections.items():
        _check_labels(part, titled=section is Section.PYRAMID, alone=len(sections) == 1)
        numbered = [line for line in part if line.cards and line.ordinal is not None]
        if _counts_out_of_order([line.ordinal or 0 for line in numbered]):
            raise NotationError(deck_faults.out_of_order(numbered[0].number))
    pyramid = sections[Section.PYRAMID]
    header = next(filter(_is_out_of_order, pyramid), None) if len(sections) == 1 else None
    if misplaced := header or _misplaced_row([line for line in pyramid if line.marks]):
        raise NotationError(deck_faults.out_of_order(misplaced.number))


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


def _is_out_of_order(header: Line) -> bool:
    """Whether it names a spreadsheet's columns, and not the pyramid's and then the stock's."""
    if header.cards:
        return False
    named = columns(header.text)
    if Section.STOCK in named and Section.DECK in named:
        named.remove(Section.DECK)
    named = [Section.STOCK if each is Section.DECK else each for each in named]
    numbers = [int(number) for number in _COLUMN_NUMBER.findall(header.text)]
    return (len(named) > 1 and named != [Section.PYRAMID, Section.STOCK]) or (
        len(numbers) >= NEARLY_A_DECK and _counts_out_of_order(numbers)
    )


def _counts_out_of_order(numbers: list[int]) -> bool:
    """A count may begin again for a row or for the stock, but after 24 the stock came first."""
    falls = [(at, b) for at, (a, b) in enumerate(pairwise(numbers), start=1) if b < a]
    return any(number > 1 or at == TALON for at, number in falls)


def _misplaced_row(rows: list[Line]) -> Line | None:
    """The first of seven rows that are shuffled or come late, or a stock that comes first."""
    lengths, triangle = [len(row.marks) for row in rows], list(range(1, ROWS + 1))
    if lengths[:ROWS] == triangle:
        return None
    # A deck that is only wrapped at 24 cards has a second line as long as its first.
    if len(rows) > 1 and lengths[0] == TALON != lengths[1] and sum(lengths) >= NEARLY_A_DECK:
        return rows[0]
    starts = (at for at in range(len(rows)) if sorted(lengths[at : at + ROWS]) == triangle)
    return next((rows[at] for at in starts), None)
