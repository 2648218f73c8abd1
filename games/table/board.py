"""How a position is laid out for `games/board.html`. The twin of `static/js/game/layout.js`."""

from typing import NamedTuple

from games.engine import DRAW, RECYCLE, Card, History, Position, format_log
from games.engine.triangle import COVERING, PLACES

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
    places: list[Place]
    stock: str
    """What the stock control does: `draw`, `recycle` or `spent`."""
    stock_label: str
    left: str
    passes: str


def board_of(history: History, game_id: object = "") -> Board:
    position = history.position
    places = _triangle(position) | _stock(position) | _waste(position) | _removed(position)
    move, rules = position.stock_move(), position.rules
    left = f"{len(position.stock)} left"
    passes = f"Pass {position.pass_number}" + (f" of {rules.passes}" if rules.passes else "")
    does = {DRAW: "Draw", RECYCLE: "Turn the waste over", None: "No more cards to draw"}[move]
    return Board(
        game=str(game_id),
        log=format_log(history.log),
        rules=rules.name,
        deal=str(history.deal),
        status=position.status.value,
        # Dealing order is reading order, and also the order in which cards overlap.
        places=[places[card] for card in history.deal.cards],
        stock=move.kind if move else "spent",
        stock_label=f"{does}. {left}. {passes}",
        left=left,
        passes=passes,
    )


def _triangle(position: Position) -> dict[Card, Place]:
    places, pyramid = {}, position.pyramid
    for card, (row, col), below in zip(pyramid, PLACES, COVERING, strict=True):
        if card:
            covers = " and the ".join(cover.name for slot in below if (cover := pyramid[slot]))
            state = f"covered by the {covers}" if covers else "free"
            places[card] = Place(
                *(str(card), "pyramid", str(row), str(col)),
                face="up" if covers else "live",
                label=f"{card.name}, row {row + 1}, {state}",
                tabindex="-1" if covers and not position.cover_pair(card) else "0",
            )
    return places


def _stock(position: Position) -> dict[Card, Place]:
    places = {card: Place(str(card), "stock") for card in position.stock}
    for card in position.stock[: position.rules.open_stock]:
        places[card] = _on_top(card, "stock", 0)
    return places


def _waste(position: Position) -> dict[Card, Place]:
    places = {card: Place(str(card), "waste") for card in position.waste}
    for col, card in enumerate(position.waste[-FANNED:]):
        under = Place(str(card), "waste", "0", str(col), "up", f"{card.name}, lower in the waste")
        places[card] = _on_top(card, "waste", col) if card == position.waste[-1] else under
    return places


def _removed(position: Position) -> dict[Card, Place]:
    places = {card: Place(str(card), "removed") for card in position.removed}
    for col, card in enumerate(position.removed[-SHOWN_REMOVED:]):
        places[card] = Place(str(card), "removed", "0", str(col), "up", f"{card.name}, removed")
    return places


def _on_top(card: Card, pile: str, col: int) -> Place:
    return Place(str(card), pile, "0", str(col), "live", f"{card.name}, top of the {pile}", "0")
