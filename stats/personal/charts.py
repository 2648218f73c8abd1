"""The geometry of the two charts, in percentages, so that they stretch and their words do not."""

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
    """The win rate of the last `window` games, at even steps through the history."""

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
    """None until there are enough finished games to draw a line."""
    if tally.finished < FEWEST_GAMES:
        return None
    step = DATED_EVERY * ceil(tally.finished / DATED_EVERY / MOST_POINTS)
    window = max(step, SMALLEST_WINDOW)
    points = []
    for games in [*range(step, tally.finished, step), tally.finished]:
        run = tally.outcomes[max(games - window, 0) : games]
        won = len(run) - run.count(LOSS)
        point = Point(
            day=date.fromisoformat(tally.days[(games - 1) // DATED_EVERY]),
            games=games,
            rate=percent(won, len(run)),
            x=svg_share(games - step, tally.finished - step),
            y=svg_share(len(run) - won, len(run)),
        )
        points.append(point)
    return Trend(window, points, overall_y=svg_share(tally.finished - tally.won, tally.finished))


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
