"""The geometry of the charts, in percentages, so that they stretch and their words do not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import ceil

from django.utils.translation import gettext as _

from stats.personal.tallies import DATED_EVERY, LOSS, Tally
from stats.words import percent

FEWEST_GAMES = 2 * DATED_EVERY
MOST_POINTS = 20
SMALLEST_WINDOW = 20
MOST_BANDS = 7


@dataclass(frozen=True)
class Point:
    day: date
    games: int
    rate: str
    x: str
    y: str


@dataclass(frozen=True)
class Trend:
    """A share over the last `window` games, at even steps through the history."""

    window: int
    points: list[Point]
    overall_y: str

    @property
    def lines(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))

    @property
    def latest(self) -> Point:
        return self.points[-1]


@dataclass(frozen=True)
class ClearedBar:
    label: str
    games: int
    share: str
    width: str
    full: bool


def trend(tally: Tally) -> Trend | None:
    """Of the win rate."""
    return trend_of(
        [letter != LOSS for letter in tally.outcomes],
        [1] * tally.finished,
        lambda games: date.fromisoformat(tally.days[(games - 1) // DATED_EVERY]),
    )


def trend_of(
    successes: Sequence[int], chances: Sequence[int], day_after: Callable[[int], date]
) -> Trend | None:
    """Each game has a number in both sequences. None until there are enough for a line."""
    total = len(chances)
    if total < FEWEST_GAMES:
        return None
    step = DATED_EVERY * ceil(total / DATED_EVERY / MOST_POINTS)
    window = max(step, SMALLEST_WINDOW)
    points = []
    for games in [*range(step, total, step), total]:
        run = slice(max(games - window, 0), games)
        part, whole = sum(successes[run]), sum(chances[run])
        point = Point(
            day=day_after(games),
            games=games,
            rate=percent(part, whole),
            x=svg_share(games - step, total - step),
            y=svg_share(whole - part, whole),
        )
        points.append(point)
    return Trend(window, points, overall_y=svg_share(sum(chances) - sum(successes), sum(chances)))


def cleared_bars(tally: Tally) -> list[ClearedBar]:
    """Finished games by the cards that they cleared, the whole goal first."""
    if not (counts := tally.usual_cleared):
        return []
    size = len(counts) - 1
    whole = _("All %(cards)d") % {"cards": size}
    bands = {whole: counts[size]}
    width = ceil(size / MOST_BANDS)
    for low in reversed(range(0, size, width)):
        high = min(low + width, size) - 1
        bands[f"{low}–{high}" if high > low else str(low)] = sum(counts[low : high + 1])
    longest = max(bands.values())
    return [
        ClearedBar(
            label=label,
            games=games,
            share=percent(games, sum(counts)),
            width=svg_share(games, longest),
            full=label == whole,
        )
        for label, games in bands.items()
    ]


def svg_share(part: int, whole: int) -> str:
    """An SVG length, which is the same in every language."""
    return f"{100 * part / whole:.1f}%"
