"""A position, as `games/board.html` shows it. The twin of `static/js/game/board.js`."""

from functools import cache
from typing import NamedTuple

from django.utils.translation import get_language, gettext, ngettext

from games.engine import DRAW, RECYCLE, Card, History, Move, Position, format_log
from games.engine.cards import PACK
from games.engine.layouts import Area
from games.table.places import Place, places_in
from games.text import words


class Button(NamedTuple):
    """A card's attributes."""

    card: str
    pile: str
    area: str
    row: str
    col: str
    across: str
    face: str
    label: str
    tabindex: str


class Stock(NamedTuple):
    does: str
    """`draw`, `recycle` or `spent`."""
    label: str
    left: str
    passes: str


class Board(NamedTuple):
    game: str
    log: str
    rules: str
    deal: str
    status: str
    score: str
    cards: list[Button]
    stock: Stock | None


def board_of(history: History, game_id: object = "", since: Position | None = None) -> Board:
    """With `since`, it leaves out the cards that were the same there, and the stock if that was."""
    position = history.position
    labels = _labels_in(get_language())
    places = places_in(position)
    earlier = places_in(since) if since else {}
    same_stock = since and _stock_state(since) == _stock_state(position)
    return Board(
        game=str(game_id),
        log=format_log(history.log),
        rules=position.rules.name,
        deal=str(history.deal),
        status=position.status.value,
        score=str(position.score),
        # Dealing order is reading order, and also the order in which cards overlap.
        cards=[
            _button(card, place, labels.of(card, place))
            for card in history.deal.cards
            if (place := places[card]) != earlier.get(card)
        ],
        stock=None if same_stock else _stock(position),
    )


def _button(card: Card, place: Place, label: str) -> Button:
    return Button(
        card=str(card),
        pile=place.pile,
        area=place.area,
        row=str(place.row),
        col=str(place.col),
        across=str(place.across),
        face=place.face,
        label=label,
        tabindex="0" if place.playable else "-1",
    )


class _Labels:
    """What a screen reader calls each card, in the language that is active when this is made."""

    def __init__(self) -> None:
        self._names = {card: words.card_name(card) for card in PACK}
        self._with_article = {card: words.the_card(card) for card in PACK}
        self._free = gettext("%(card)s, row %(row)d, free")
        self._under_one = gettext("%(card)s, row %(row)d, covered by %(cover)s")
        self._under_two = gettext("%(card)s, row %(row)d, covered by %(left)s and %(right)s")
        self._column_free = gettext("%(card)s, column %(column)d, free")
        self._column_under = gettext("%(card)s, column %(column)d, covered by %(cover)s")
        self._in_pile = {
            ("stock", "live"): gettext("%(card)s, top of the stock"),
            ("waste", "live"): gettext("%(card)s, top of the waste"),
            ("waste", "up"): gettext("%(card)s, lower in the waste"),
            ("removed", "up"): gettext("%(card)s, removed"),
        }

    def of(self, card: Card, place: Place) -> str:
        if place.face == "down":
            return ""
        if place.pile == "pyramid":
            return self._in_layout(card, place)
        return self._in_pile[place.pile, place.face] % {"card": self._names[card]}

    def _in_layout(self, card: Card, place: Place) -> str:
        values = {"card": self._names[card], "row": place.row + 1, "column": place.col + 1}
        in_column = place.area == Area.COLUMNS
        if not place.covers:
            return (self._column_free if in_column else self._free) % values
        if len(place.covers) == 1:
            values["cover"] = self._with_article[place.covers[0]]
            return (self._column_under if in_column else self._under_one) % values
        values["left"] = self._with_article[place.covers[0]]
        values["right"] = self._with_article[place.covers[1]]
        return self._under_two % values


@cache
def _labels_in(language: str | None) -> _Labels:
    """Every move lays out a board, and translating its labels afresh would cost the most."""
    return _Labels()


def _stock_state(position: Position) -> tuple[Move | None, int, int]:
    return position.stock_move(), len(position.stock), position.pass_number


def _stock(position: Position) -> Stock:
    move = position.stock_move()
    count = len(position.stock)
    # Translators: how many cards the stock holds.
    left = ngettext("%(count)d left", "%(count)d left", count) % {"count": count}
    passes = _passes(position)
    label = _stock_label(move) % {"left": left, "passes": passes}
    return Stock(move.kind if move else "spent", label, left, passes)


def _passes(position: Position) -> str:
    values = {"number": position.pass_number, "limit": position.rules.passes}
    if position.rules.passes:
        return gettext("Pass %(number)d of %(limit)d") % values
    return gettext("Pass %(number)d") % values


def _stock_label(move: Move | None) -> str:
    if move == DRAW:
        # Translators: as in "Draw. 24 left. Pass 1 of 3".
        return gettext("Draw. %(left)s. %(passes)s")
    if move == RECYCLE:
        return gettext("Turn the waste over. %(left)s. %(passes)s")
    return gettext("No more cards to draw. %(left)s. %(passes)s")
