"""What is wrong with a deck, in words that name the line."""

from typing import NamedTuple

from games.engine import Card
from games.engine.cards import RANK_NAMES, the_card
from games.engine.errors import quoted
from games.engine.layouts import PYRAMID, Layout
from games.engine.messages import Message, _, listed, ngettext

_MOST_NAMED = 4


class Mark(NamedTuple):
    """A card as it was written, with or without its suit. A dash has the value 0."""

    value: int
    suit: str
    line: int
    gap: str
    """What stands between it and the one before."""


def doubled(card: Card, line: int, first_line: int, missing: list[Card]) -> Message:
    values = {"line": line, "first": first_line, "card": the_card(card)}
    if not missing:
        if line == first_line:
            return _("Line %(line)d: %(card)s appears twice", **values)
        return _("Line %(line)d: %(card)s appears twice (first on line %(first)d)", **values)
    values["missing"] = _some_of([the_card(each) for each in missing])
    if line == first_line:
        return ngettext(
            "Line %(line)d: %(card)s appears twice, and %(missing)s is missing",
            "Line %(line)d: %(card)s appears twice, and %(missing)s are missing",
            len(missing),
            **values,
        )
    return ngettext(
        "Line %(line)d: %(card)s appears twice (first on line %(first)d), "
        "and %(missing)s is missing",
        "Line %(line)d: %(card)s appears twice (first on line %(first)d), "
        "and %(missing)s are missing",
        len(missing),
        **values,
    )


def too_many(of_one_rank: list[Mark]) -> Message:
    values = _extent(of_one_rank)
    rank = _(RANK_NAMES[of_one_rank[0].value - 1])
    if values["first"] == values["last"]:
        return _("Line %(first)d: %(count)d × %(rank)s, and a pack has four", rank=rank, **values)
    return _(
        "Lines %(first)d to %(last)d: %(count)d × %(rank)s, and a pack has four",
        rank=rank,
        **values,
    )


def unreadable(text: str, line: int) -> Message:
    return _(
        "Line %(line)d: %(text)s is not a card. "
        "Write them all like 4, 10 or Q, or all with suits, like 4c, 10h or Q♠",
        line=line,
        text=quoted(text),
    )


def other_shape(layout: Layout, line: int) -> Message:
    """Whatever is amiss with the rows of a layout that is not the usual pyramid."""
    return _(
        "Line %(line)d: this game is dealt in rows of %(lengths)s cards. "
        "Write just those rows, in that order, with “-” for a card that has gone",
        line=line,
        lengths=listed([Message(str(length)) for length in layout.lengths]),
    )


def out_of_order(layout: Layout, line: int) -> Message:
    if layout != PYRAMID:
        return other_shape(layout, line)
    return _(
        "Line %(line)d names the cards out of dealing order. "
        "Put them in that order, or write “Stock:” and “Pyramid:” before them",
        line=line,
    )


def no_pyramid(line: int) -> Message:
    return _("Line %(line)d: there is no pyramid. Write “Pyramid:” before its cards", line=line)


def wrong_row(layout: Layout, row: int, count: int, line: int) -> Message:
    if layout != PYRAMID:
        return other_shape(layout, line)
    return ngettext(
        "Line %(line)d: row %(row)d of the pyramid has %(row)d place, not %(count)d",
        "Line %(line)d: row %(row)d of the pyramid has %(row)d places, not %(count)d",
        row,
        line=line,
        row=row,
        count=count,
    )


def wrong_size(layout: Layout, count: int, line: int) -> Message:
    if layout != PYRAMID:
        return other_shape(layout, line)
    return _(
        "Line %(line)d: the pyramid has 28 places, not %(count)d. "
        "Write “-” for a card that has gone, and “Stock:” before the stock",
        line=line,
        count=count,
    )


def unknown_label(text: str, line: int) -> Message:
    return _(
        "Line %(line)d: %(text)s is not a label. Use “Pyramid:” and “Stock:”, each from its top, "
        "“Waste:” from its bottom, and “Pass:”",
        line=line,
        text=quoted(text),
    )


def begun_twice(name: str, line: int) -> Message:
    return _(
        "Line %(line)d: it is not clear where the cards before %(text)s belong. "
        "Use “Pyramid:”, “Stock:” and “Waste:” once each",
        line=line,
        text=quoted(name),
    )


def not_a_pass(text: str, line: int) -> Message:
    return _("Line %(line)d: %(text)s is not the number of a pass", line=line, text=quoted(text))


def short(cards: list[Mark], missing: list[Card]) -> Message:
    names = [the_card(card) if cards[0].suit else _(RANK_NAMES[card.value - 1]) for card in missing]
    values = {**_extent(cards), "missing": _some_of(names)}
    if values["first"] == values["last"]:
        return ngettext(
            "Line %(first)d: the deck has %(count)d of 52 cards; %(missing)s is missing",
            "Line %(first)d: the deck has %(count)d of 52 cards; %(missing)s are missing",
            len(missing),
            **values,
        )
    return ngettext(
        "Lines %(first)d to %(last)d: the deck has %(count)d of 52 cards; %(missing)s is missing",
        "Lines %(first)d to %(last)d: the deck has %(count)d of 52 cards; %(missing)s are missing",
        len(missing),
        **values,
    )


def _extent(cards: list[Mark]) -> dict[str, int]:
    lines = [card.line for card in cards]
    return {"first": min(lines), "last": max(lines), "count": len(cards)}


def _some_of(cards: list[Message]) -> Message:
    names = cards[:_MOST_NAMED]
    more = len(cards) - len(names)
    if more:
        # Translators: the last item in a list of cards.
        names.append(ngettext("%(count)d more", "%(count)d more", more, count=more))
    return listed(names)
