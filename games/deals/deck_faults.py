"""What is wrong with a deck, in words that name the line."""

from games.engine import Card
from games.engine.cards import the_card
from games.engine.errors import quoted
from games.engine.messages import Message, _, listed, ngettext

_MOST_NAMED = 4


def doubled(card: Card, line: int, first_line: int, missing: list[Card]) -> Message:
    values = {"line": line, "first": first_line, "card": the_card(card)}
    if not missing:
        if line == first_line:
            return _("Line %(line)d: %(card)s appears twice", **values)
        return _("Line %(line)d: %(card)s appears twice (first on line %(first)d)", **values)
    values["missing"] = _named(missing)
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


def mistyped(text: str, line: int, missing: list[Card]) -> Message:
    return ngettext(
        "Line %(line)d: %(text)s is not a card, and %(missing)s is missing",
        "Line %(line)d: %(text)s is not a card, and %(missing)s are missing",
        len(missing),
        line=line,
        text=quoted(text),
        missing=_named(missing),
    )


def short(count: int, first_line: int, last_line: int, missing: list[Card]) -> Message:
    values = {"first": first_line, "last": last_line, "count": count, "missing": _named(missing)}
    if first_line == last_line:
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


def _named(cards: list[Card]) -> Message:
    names = [the_card(card) for card in cards[:_MOST_NAMED]]
    more = len(cards) - len(names)
    if more:
        # Translators: the last item in a list of cards.
        names.append(ngettext("%(count)d more", "%(count)d more", more, count=more))
    return listed(names)
