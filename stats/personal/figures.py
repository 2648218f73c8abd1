"""A tally in words: the tiles of the statistics page."""

from typing import NamedTuple

from django.template.defaultfilters import pluralize

from games.engine.triangle import SLOTS
from games.table.wording import clock
from stats.personal.tallies import Tally

NOTHING = "–"


class Figure(NamedTuple):
    name: str
    label: str
    value: str
    note: str = ""


def percent(part: int, whole: int) -> str:
    """Rounded, but never to 0% with a win or to 100% with a loss."""
    if not whole:
        return NOTHING
    rounded = (200 * part + whole) // (2 * whole)
    return f"{min(max(rounded, 1), 99) if 0 < part < whole else rounded}%"


def counted(number: int, noun: str, plural: str = "s") -> str:
    return f"{number:,} {noun}{pluralize(number, plural)}"


def headlines(tally: Tally) -> list[Figure]:
    going = f"{tally.in_progress:,} unfinished" if tally.in_progress else ""
    lost = f"{tally.finished - tally.won:,} lost"
    return [
        Figure("played", "Played", f"{tally.played:,}", going),
        Figure("won", "Won", f"{tally.won:,}", lost),
        Figure("win-rate", "Win rate", percent(tally.won, tally.finished), "of finished games"),
        Figure("streak", "Streak", f"{tally.streak:,}", "wins in a row"),
    ]


def details(tally: Tally) -> list[Figure]:
    on_winnable = f"{tally.won:,} of {tally.winnable:,}"
    if tally.unproven_losses:
        on_winnable += f"; {counted(tally.unproven_losses, 'loss', 'es')} not yet known"
    unassisted = f"{tally.unassisted_wins:,} of {tally.finished:,}"
    return [
        Figure("winnable", "On winnable deals", percent(tally.won, tally.winnable), on_winnable),
        Figure(
            "unassisted",
            "Won without help",
            percent(tally.unassisted_wins, tally.finished),
            unassisted,
        ),
        Figure("best-streak", "Best streak", f"{tally.best_streak:,}"),
        Figure("best-time", "Best time", _time(tally.best_ms)),
        Figure("typical-time", "Typical time", _time(tally.typical_ms)),
        Figure("fewest-moves", "Fewest moves", str(tally.fewest_moves or NOTHING)),
        _over_par(tally),
        _cleared(tally),
    ]


def _time(milliseconds: int | None) -> str:
    return NOTHING if milliseconds is None else clock(milliseconds)


def _over_par(tally: Tally) -> Figure:
    mean, note = tally.mean_over_par, "par is a deal’s shortest win"
    if mean is not None:
        note = f"on average; {counted(tally.wins_at_par, 'win')} at par"
    if waiting := tally.won - tally.wins_with_par:
        note += f"; not yet known for {counted(waiting, 'win')}"
    return Figure("over-par", "Moves over par", NOTHING if mean is None else f"{mean:.1f}", note)


def _cleared(tally: Tally) -> Figure:
    mean = f"{tally.cards_cleared / tally.finished:.1f}" if tally.finished else NOTHING
    note = f"of {SLOTS} on average; {tally.cards_cleared:,} in all"
    return Figure("cleared", "Cards cleared", mean, note)
