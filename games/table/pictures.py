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


class Run(NamedTuple):
    """Cards side by side, which look alike."""

    look: str
    """`covered`, `free`, `key` for one that sets the game apart, or `down`."""
    path: str


class Picture(NamedTuple):
    view_box: str
    runs: list[Run]


@cache
def picture_of(rules: Rules) -> Picture:
    layout = rules.layout
    foot = STEP * (len(layout.rows) - 1) + HEIGHT + GAP
    runs = []
    for (area, row), in_row in groupby(layout.slots, lambda slot: (slot.area, slot.row)):
        slots = list(in_row)
        y = STEP * row + (foot if area is Area.COLUMNS else 0)
        x = slots[0].across * PITCH // 2
        runs.append(_run("covered" if slots[0].covers else "free", x, y, len(slots)))
        if rules.goal is Goal.ACES and row % 2 == 0:
            runs.append(_run("key", slots[len(slots) * (row // 2) // 4].across * PITCH // 2, y))
    if rules.has_stock:
        runs += _piles(rules, foot)
    half = PITCH * max(7, *layout.lengths) // 2
    height = foot + HEIGHT + (2 * STEP if layout.columns else 0)
    return Picture(f"{-half} -1 {2 * half} {height + 2}", runs)


def _piles(rules: Rules, y: int) -> list[Run]:
    """The waste with one draw on it, the stock's top card if it is open, and the stock."""
    left = -PITCH - PITCH // 2
    runs = [_run("covered", left + FAN * at, y) for at in range(rules.draw - 1)]
    runs.append(_run("free", left + FAN * (rules.draw - 1), y))
    if rules.open_stock:
        runs.append(_run("free", PITCH // 2, y))
    return [*runs, _run("down", -left, y)]


def _run(look: str, middle: int, top: int, count: int = 1) -> Run:
    card = f"h{WIDTH}v{HEIGHT}h-{WIDTH}z"
    return Run(look, f"M{middle - WIDTH // 2} {top}" + f"m{PITCH} 0".join([card] * count))
