"""A rule set as a small drawing, for `games/game_picture.html`: its layout, over its piles."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from games.engine import Rules
from games.engine.layouts import Area
from games.engine.rules import Goal

WIDTH, HEIGHT = 10, 14
"""Of a card."""
PITCH, STEP, GAP = 12, 7, 5
FAN = 5
STOCK = 18
"""Where the middle of the stock is. The waste begins as far to the left."""


class Run(NamedTuple):
    """Cards side by side that look alike, or what is printed on them."""

    look: str
    """`covered`, `free`, `down`, or `key` for a card that sets the game apart.
    What is printed is `red` or `black` for pips, or the `emblem` of a back."""
    path: str


class Picture(NamedTuple):
    view_box: str
    runs: list[Run]


@cache
def picture_of(rules: Rules) -> Picture:
    layout = rules.layout
    foot = STEP * (len(layout.rows) - 1) + HEIGHT + GAP
    runs, pips = [], []
    for (area, row), in_row in groupby(layout.slots, lambda slot: (slot.area, slot.row)):
        slots = list(in_row)
        y = STEP * row + (foot if area is Area.COLUMNS else 0)
        x = slots[0].across * PITCH // 2
        runs.append(_run("covered" if slots[0].covers else "free", x, y, len(slots)))
        pips.append(_pips(x, y, len(slots)))
        if rules.goal is Goal.ACES and row % 2 == 0:
            runs.append(_run("key", slots[len(slots) * (row // 2) // 4].across * PITCH // 2, y))
    if rules.has_stock:
        for look, x in _beside_the_stock(rules):
            runs.append(_run(look, x, foot))
            pips.append(_pips(x, foot))
        runs += [_run("down", STOCK, foot), Run("emblem", f"M{STOCK} {foot + 4}l3 6h-6z")]
    runs += [Run(colour, "".join(pips)) for colour in ("red", "black")]
    half = PITCH * max(7, *layout.lengths) // 2
    height = foot + HEIGHT + (2 * STEP if layout.columns else 0)
    return Picture(f"{-half} -1 {2 * half} {height + 2}", runs)


def _beside_the_stock(rules: Rules) -> list[tuple[str, int]]:
    """The look and the middle of each card of one draw, and of an open stock's top card."""
    cards = [("covered", -STOCK + FAN * at) for at in range(rules.draw - 1)]
    cards.append(("free", -STOCK + FAN * (rules.draw - 1)))
    return [*cards, ("free", STOCK - PITCH)] if rules.open_stock else cards


def _pips(middle: int, top: int, count: int = 1) -> str:
    """A line through the corners of cards side by side. `pictures.css` dots it, once to a card."""
    return f"M{middle - 2} {top + 4}h{PITCH * (count - 1) + 1}"


def _run(look: str, middle: int, top: int, count: int = 1) -> Run:
    card = f"h{WIDTH}v{HEIGHT}h-{WIDTH}z"
    return Run(look, f"M{middle - WIDTH // 2} {top}" + f"m{PITCH} 0".join([card] * count))
