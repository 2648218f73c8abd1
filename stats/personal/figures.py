"""A tally in words: the tiles of the statistics page."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine.rules import ACES
from games.table.wording import clock
from games.text.rounding import half_up
from stats.daily.streaks import Streak
from stats.personal.tallies import Tally
from stats.words import decimal, number, percent

HEADLINES = 4


class Figure(NamedTuple):
    name: str
    label: str
    value: str
    note: str = ""


class Tiles(NamedTuple):
    headlines: list[Figure]
    details: list[Figure]


def tiles(tally: Tally, daily_streak: Streak | None, *, timed: bool) -> Tiles:
    """A figure with nothing to go on is left out, and the next in line takes its place."""
    figures = [
        *_results(tally, daily_streak),
        *_scores(tally),
        *(_times(tally) if timed else []),
        *_moves(tally),
    ]
    return Tiles(figures[:HEADLINES], figures[HEADLINES:])


def _results(tally: Tally, daily_streak: Streak | None) -> Iterator[Figure]:
    """What players look for most comes first. There are always enough for the headlines."""
    yield _played(tally)
    if tally.finished:
        yield _share_of_finished("win-rate", _("Win rate"), tally.won, tally)
    # Translators: it stands under the number.
    wins = ngettext("win in a row", "wins in a row", tally.streak)
    yield Figure("streak", _("Winning streak"), number(tally.streak), wins)
    if daily_streak:
        # Translators: it stands under the number.
        days = ngettext("day in a row", "days in a row", daily_streak.current)
        yield Figure("daily-streak", _("Daily streak"), number(daily_streak.current), days)
    yield _won(tally)
    yield Figure("best-streak", _("Best winning streak"), number(tally.best_streak))
    if daily_streak and daily_streak.best:
        yield Figure("best-daily-streak", _("Best daily streak"), number(daily_streak.best))
    if tally.winnable:
        yield _on_winnable_deals(tally)
    if tally.finished:
        yield _share_of_finished("unhelped", _("Won without help"), tally.unhelped_wins, tally)


def _scores(tally: Tally) -> Iterator[Figure]:
    if tally.best_score is not None:
        yield Figure("best-score", _("Best score"), number(tally.best_score))
    if tally.finished:
        mean = int(half_up(tally.total_score / tally.finished, 0))
        yield Figure("mean-score", _("Average score"), number(mean))
        yield _cleared(tally)


def _times(tally: Tally) -> Iterator[Figure]:
    if tally.best_ms is not None:
        yield Figure("best-time", _("Best time"), clock(tally.best_ms))
    if (typical := tally.typical_ms) is not None:
        yield Figure("typical-time", _("Typical time"), clock(typical))


def _moves(tally: Tally) -> Iterator[Figure]:
    # Every win of Giza takes the same number of moves, so there is no record to set.
    if tally.wins_with_par or tally.wins_awaiting_par:
        yield Figure("fewest-moves", _("Fewest moves"), str(tally.fewest_moves))
    if tally.mean_over_par is not None:
        yield Figure("over-par", _("Extra moves"), decimal(tally.mean_over_par), _on_par(tally))


def _share_of_finished(name: str, label: str, won: int, tally: Tally) -> Figure:
    note = _("%(won)s of %(games)s") % {"won": number(won), "games": number(tally.finished)}
    return Figure(name, label, percent(won, tally.finished), note)


def _played(tally: Tally) -> Figure:
    note = ""
    if unfinished := tally.in_progress:
        message = ngettext("%(count)s unfinished", "%(count)s unfinished", unfinished)
        note = message % {"count": number(unfinished)}
    return Figure("played", pgettext("number of games", "Played"), number(tally.played), note)


def _won(tally: Tally) -> Figure:
    lost = tally.finished - tally.won
    note = ngettext("%(count)s lost", "%(count)s lost", lost) % {"count": number(lost)}
    return Figure("won", pgettext("number of games", "Won"), number(tally.won), note)


def _on_winnable_deals(tally: Tally) -> Figure:
    if tally.unproven_losses:
        message = ngettext(
            "%(won)s of %(games)s; %(count)s loss not yet known",
            "%(won)s of %(games)s; %(count)s losses not yet known",
            tally.unproven_losses,
        )
    else:
        message = _("%(won)s of %(games)s")
    note = message % {
        "won": number(tally.won),
        "games": number(tally.winnable),
        "count": number(tally.unproven_losses),
    }
    return Figure("winnable", _("On winnable deals"), percent(tally.won, tally.winnable), note)


def _on_par(tally: Tally) -> str:
    message = ngettext(
        "on average; %(count)s win was the shortest",
        "on average; %(count)s wins were the shortest",
        tally.wins_at_par,
    )
    notes = [message % {"count": number(tally.wins_at_par)}]
    if waiting := tally.wins_awaiting_par:
        message = ngettext(
            "not yet known for %(count)s win", "not yet known for %(count)s wins", waiting
        )
        notes.append(message % {"count": number(waiting)})
    return pgettext("between two notes on a figure", "; ").join(notes)


def cleared_label(tally: Tally) -> str:
    aces = len(tally.usual_cleared) - 1 == len(ACES)
    return _("Aces cleared") if aces else _("Cards cleared")


def _cleared(tally: Tally) -> Figure:
    counts = tally.usual_cleared
    total = sum(cards * games for cards, games in enumerate(counts))
    values = {"cards": len(counts) - 1, "total": number(total)}
    note = _("of %(cards)d on average; %(total)s in all") % values
    return Figure("cleared", cleared_label(tally), decimal(total / sum(counts)), note)
