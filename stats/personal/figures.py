"""A tally in words: the tiles of the statistics page."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine import Rules
from games.engine.rules import ACES
from games.table.wording import clock
from games.text.rounding import half_up
from stats.personal.tallies import Tally
from stats.words import NOTHING, decimal, number, percent


class Figure(NamedTuple):
    name: str
    label: str
    value: str
    note: str = ""


def headlines(tally: Tally) -> list[Figure]:
    # Translators: it stands under the number.
    in_a_row = ngettext("win in a row", "wins in a row", tally.streak)
    return [
        _played(tally),
        _won(tally),
        Figure(
            "win-rate", _("Win rate"), percent(tally.won, tally.finished), _("of finished games")
        ),
        Figure("streak", _("Streak"), number(tally.streak), in_a_row),
    ]


def details(tally: Tally, rule_sets: Sequence[Rules]) -> list[Figure]:
    """Of a tally of games under these rule sets."""
    fewest = Figure("fewest-moves", _("Fewest moves"), str(tally.fewest_moves or NOTHING))
    return [
        _on_winnable_deals(tally),
        _without_help(tally),
        Figure("best-streak", _("Best streak"), number(tally.best_streak)),
        _best_score(tally),
        _mean_score(tally),
        Figure("best-time", _("Best time"), _time(tally.best_ms)),
        Figure("typical-time", _("Typical time"), _time(tally.typical_ms)),
        *([fewest, _over_par(tally)] if any(rules.has_par for rules in rule_sets) else []),
        _cleared(tally),
    ]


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


def _without_help(tally: Tally) -> Figure:
    won = tally.unhelped_wins
    note = _("%(won)s of %(games)s") % {"won": number(won), "games": number(tally.finished)}
    return Figure("unhelped", _("Won without help"), percent(won, tally.finished), note)


def _best_score(tally: Tally) -> Figure:
    best = NOTHING if tally.best_score is None else number(tally.best_score)
    return Figure("best-score", _("Best score"), best)


def _mean_score(tally: Tally) -> Figure:
    finished = tally.finished
    mean = number(int(half_up(tally.total_score / finished, 0))) if finished else NOTHING
    return Figure("mean-score", _("Average score"), mean)


def _time(milliseconds: int | None) -> str:
    return NOTHING if milliseconds is None else clock(milliseconds)


def _over_par(tally: Tally) -> Figure:
    if tally.mean_over_par is None:
        value = NOTHING
        notes = [_("beyond a deal’s shortest win")]
    else:
        value = decimal(tally.mean_over_par)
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
    separator = pgettext("between two notes on a figure", "; ")
    return Figure("over-par", _("Extra moves"), value, separator.join(notes))


def cleared_label(tally: Tally) -> str:
    aces = len(tally.usual_cleared) - 1 == len(ACES)
    return _("Aces cleared") if aces else _("Cards cleared")


def _cleared(tally: Tally) -> Figure:
    if not (counts := tally.usual_cleared):
        return Figure("cleared", cleared_label(tally), NOTHING)
    total = sum(cards * games for cards, games in enumerate(counts))
    values = {"cards": len(counts) - 1, "total": number(total)}
    note = _("of %(cards)d on average; %(total)s in all") % values
    return Figure("cleared", cleared_label(tally), decimal(total / sum(counts)), note)
