"""Where each card lies on the board. The twin of `static/js/game/places.js`."""

from typing import NamedTuple

from games.engine import Card, Position

FANNED = 3
SHOWN_REMOVED = 2


class Place(NamedTuple):
    """All that decides how a card looks, and what it is called."""

    pile: str
    col: int = 0
    """Its place in its row, or in a pile's fan."""
    face: str = "down"
    """`live` at hand, `up` when it can be read but not played, else `down`."""
    playable: bool = False
    area: str = ""
    row: int = 0
    across: int = 0
    covers: tuple[Card, ...] = ()


def places_in(position: Position) -> dict[Card, Place]:
    places = _layout(position)
    places |= dict.fromkeys(position.stock, Place("stock"))
    places |= dict.fromkeys(position.waste, Place("waste"))
    places |= dict.fromkeys(position.removed, Place("removed"))
    if card := position.open_card:
        places[card] = Place("stock", face="live", playable=True)
    for col, card in enumerate(position.waste[-FANNED:]):
        on_top = card == position.waste[-1]
        places[card] = Place("waste", col, "live" if on_top else "up", playable=on_top)
    for col, card in enumerate(position.removed[-SHOWN_REMOVED:]):
        places[card] = Place("removed", col, "up")
    return places


def _layout(position: Position) -> dict[Card, Place]:
    places = {}
    for card, slot in zip(position.pyramid, position.rules.layout.slots, strict=True):
        if card:
            covers = position.covering(card)
            places[card] = Place(
                pile="pyramid",
                col=slot.column,
                face="up" if covers else "live",
                playable=not covers or position.cover_pair(card) is not None,
                area=slot.area.value,
                row=slot.row,
                across=slot.across,
                covers=covers,
            )
    return places
