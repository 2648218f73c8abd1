"""How a position is laid out for `games/board.html`. The twin of `static/js/game/board.js`."""

from functools import cache
from typing import NamedTuple

from django.utils.translation import get_language, gettext, ngettext

from games.engine import DRAW, RECYCLE, Card, History, Move, Position, format_log
from games.engine.cards import PACK
from games.engine.triangle import COVERING, PLACES
from games.text import words

FANNED = 3
SHOWN_REMOVED = 2


class Place(NamedTuple):
    card: str
    pile: str
    row: str = "0"
    col: str = "0"
    face: str = "down"
    """`live` at hand, `up` when it can be read but not played, else `down`."""
    label: str = ""
    tabindex: str = "-1"


class Board(NamedTuple):
    game: str
    log: str
    rules: str
    deal: str
    status: str
    score: str
    places: list[Place]
    stock: str
    """What the stock control does: `draw`, `recycle` or `spent`."""
    stock_label: str
    left: str
    passes: str


class _Labels:
    """What a screen reader calls each card, in the language that is active when this is made."""

    def __init__(self) -> None:
        self._names = {card: words.card_name(card) for card in PACK}
        self._with_article = {card: words.the_card(card) for card in PACK}
        self._free = gettext("%(card)s, row %(row)d, free")
        self._under_one = gettext("%(card)s, row %(row)d, covered by %(cover)s")
        self._under_two = gettext("%(card)s, row %(row)d, covered by %(left)s and %(right)s")
        self.top_of_stock = self._for_each_card(gettext("%(card)s, top of the stock"))
        self.top_of_waste = self._for_each_card(gettext("%(card)s, top of the waste"))
        self.lower_in_waste = self._for_each_card(gettext("%(card)s, lower in the waste"))
        self.removed = self._for_each_card(gettext("%(card)s, removed"))

    def _for_each_card(self, label: str) -> dict[Card, str]:
        return {card: label % {"card": name} for card, name in self._names.items()}

    def in_triangle(self, card: Card, row: int, covers: list[Card]) -> str:
        values = {"card": self._names[card], "row": row + 1}
        if not covers:
            return self._free % values
        if len(covers) == 1:
            values["cover"] = self._with_article[covers[0]]
            return self._under_one % values
        values["left"] = self._with_article[covers[0]]
        values["right"] = self._with_article[covers[1]]
        return self._under_two % values


@cache
def _labels_in(language: str | None) -> _Labels:
    """Every move lays out a board, and translating its labels afresh would cost the most."""
    return _Labels()


def board_of(history: History, game_id: object = "") -> Board:
    position = history.position
    labels = _labels_in(get_language())
    places = (
        _triangle(position, labels)
        | _stock(position, labels)
        | _waste(position, labels)
        | _removed(position, labels)
    )
    move = position.stock_move()
    left = _cards_left(position)
    passes = _passes(position)
    return Board(
        game=str(game_id),
        log=format_log(history.log),
        rules=position.rules.name,
        deal=str(history.deal),
        status=position.status.value,
        score=str(position.score),
        # Dealing order is reading order, and also the order in which cards overlap.
        places=[places[card] for card in history.deal.cards],
        stock=move.kind if move else "spent",
        stock_label=_stock_label(move) % {"left": left, "passes": passes},
        left=left,
        passes=passes,
    )


def _cards_left(position: Position) -> str:
    count = len(position.stock)
    # Translators: how many cards the stock holds.
    return ngettext("%(count)d left", "%(count)d left", count) % {"count": count}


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


def _triangle(position: Position, labels: _Labels) -> dict[Card, Place]:
    places = {}
    pyramid = position.pyramid
    for card, (row, col), below in zip(pyramid, PLACES, COVERING, strict=True):
        if card:
            covers = [cover for slot in below if (cover := pyramid[slot])]
            playable = not covers or position.cover_pair(card)
            places[card] = Place(
                card=str(card),
                pile="pyramid",
                row=str(row),
                col=str(col),
                face="up" if covers else "live",
                label=labels.in_triangle(card, row, covers),
                tabindex="0" if playable else "-1",
            )
    return places


def _stock(position: Position, labels: _Labels) -> dict[Card, Place]:
    places = {card: Place(str(card), "stock") for card in position.stock}
    if card := position.open_card:
        places[card] = _at_hand(card, "stock", 0, labels.top_of_stock[card])
    return places


def _waste(position: Position, labels: _Labels) -> dict[Card, Place]:
    places = {card: Place(str(card), "waste") for card in position.waste}
    for col, card in enumerate(position.waste[-FANNED:]):
        if card == position.waste[-1]:
            places[card] = _at_hand(card, "waste", col, labels.top_of_waste[card])
        else:
            places[card] = _on_show(card, "waste", col, labels.lower_in_waste[card])
    return places


def _removed(position: Position, labels: _Labels) -> dict[Card, Place]:
    places = {card: Place(str(card), "removed") for card in position.removed}
    for col, card in enumerate(position.removed[-SHOWN_REMOVED:]):
        places[card] = _on_show(card, "removed", col, labels.removed[card])
    return places


def _at_hand(card: Card, pile: str, col: int, label: str) -> Place:
    return Place(str(card), pile, col=str(col), face="live", label=label, tabindex="0")


def _on_show(card: Card, pile: str, col: int, label: str) -> Place:
    return Place(str(card), pile, col=str(col), face="up", label=label)
