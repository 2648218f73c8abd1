"""The wins of a day by their number of moves, as bars that fit a phone."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

BARS = 16
USUAL = 0.95
"""The bars are wide enough for this share of the wins. The last bar takes all the rest."""

# In per cent of the chart's height, with room for labels above and below.
BASE, TALLEST = 84, 60
LOWEST = 1.5
"""One win among thousands must still show."""


@dataclass(frozen=True)
class Bar:
    place: int
    fewest: int
    most: int | None
    """None for the last bar, which has no end."""
    count: int
    height: float
    par: bool
    mine: bool

    @property
    def label(self) -> str:
        if self.most is None:
            return f"{self.fewest} or more"
        return str(self.fewest) if self.most == self.fewest else f"{self.fewest} to {self.most}"

    @property
    def left(self) -> float:
        return 100 * self.place / BARS

    @property
    def top(self) -> float:
        return round(BASE - self.height, 1)


def histogram(wins: Sequence[tuple[int, int]], par: int | None, mine: int | None) -> list[Bar]:
    """`wins` pairs a number of moves with how many won in it."""
    if not wins:
        return []
    lengths, counts = zip(*sorted(wins), strict=True)
    start = min(moves for moves in (lengths[0], par, mine) if moves)
    enough = USUAL * sum(counts)
    usual = next(at for at, seen in zip(lengths, accumulate(counts), strict=True) if seen >= enough)
    width = math.ceil((usual - start + 1) / (BARS - 1))

    def place_of(moves: int | None) -> int | None:
        return min((moves - start) // width, BARS - 1) if moves else None

    totals: Counter[int | None] = Counter()
    for moves, count in wins:
        totals[place_of(moves)] += count

    def height_of(count: int) -> float:
        return round(max(TALLEST * count / max(totals.values()), LOWEST), 1) if count else 0

    return [
        Bar(
            place=place,
            fewest=start + place * width,
            most=start + (place + 1) * width - 1 if place < BARS - 1 else None,
            count=totals[place],
            height=height_of(totals[place]),
            par=place == place_of(par),
            mine=place == place_of(mine),
        )
        for place in range(BARS)
    ]
