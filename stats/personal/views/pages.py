"""The pages that show a player's figures and games."""

from datetime import datetime
from typing import Any

from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.engine import RULE_SETS
from games.journey import stars
from games.models import Game, Player
from games.players import preferences
from games.players.identity import visitor
from games.players.metering import AddressMeter
from games.puzzles import results
from stats.daily.streaks import streak_of
from stats.daily.zones import today_for
from stats.personal import charts, figures, history, levels
from stats.personal.caching import tallies_of
from stats.personal.importing import reports
from stats.personal.tallies import OVERALL, WIN, Tally
from stats.personal.traps.shares import trap_share
from stats.words import percent

FRAME = {"section": "stats", "title": gettext_lazy("Your statistics")}
LATEST_RESULTS = 20
PAGE_SIZE = 20
GAMES_HELD_BY_BROWSER = 100


@require_safe
@ensure_csrf_cookie
def overview(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    now = timezone.now()
    # Before the figures, so that they count every game of an import that is shown as finished.
    imports = reports.progress_of(player, now)
    tallies = tallies_of(player, now) if player else {}
    context: dict[str, Any] = {
        "counted": _games_in_figures(player, now),
        "imports": imports,
        "puzzles": results.counts(player),
        "stars": sum(stars.of(player).values()),
    }
    if player and tallies:
        rules = _rules_asked(request)
        shown = tallies.get(rules, Tally())
        # Any of a day's dailies keeps that streak going, so it belongs to no one rule set.
        daily_streak = None if rules else streak_of(player, today_for(request, now))
        context |= _charts(shown) | {
            "tally": shown,
            "tiles": figures.tiles(shown, daily_streak, timed=_shows_clock(request)),
            "rules": RULE_SETS.get(rules),
            "rule_sets": [
                (rule_set, tally, percent(tally.won, tally.finished))
                for name, rule_set in RULE_SETS.items()
                if (tally := tallies.get(name))
            ],
            "level": levels.level(tallies, rules),
            "traps": trap_share(player, rules, AddressMeter(request)),
        }
    return render(request, "stats/personal/overview.html", FRAME | context)


@require_safe
def traps(request: HttpRequest) -> HttpResponse:
    """The overview's panel alone, which a script asks for again while traps are being counted."""
    player = visitor(request).player
    share = trap_share(player, _rules_asked(request), AddressMeter(request)) if player else None
    return render(request, "stats/personal/traps.html", {"traps": share})


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    rules = RULE_SETS.get(request.GET.get("rules", ""))
    won = {"won": True, "unwon": False}.get(request.GET.get("result", ""))
    context: dict[str, Any] = {"title": _("Game history"), "rules": rules, "won": won}
    if player:
        chosen = history.games_played(player, rules.name if rules else "", won)
        before = request.GET.get("before", "")
        after = request.GET.get("after", "")
        page = history.page(player, chosen, PAGE_SIZE, timezone.now(), before, after)
        timed = _shows_clock(request)
        context["page"] = page
        context["listed"] = [(item, item.facts(timed=timed)) for item in page.items]
    return render(request, "stats/personal/history.html", FRAME | context)


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The same for everyone, so that the service worker may keep it. A script fills it in."""
    return render(request, "stats/personal/offline.html", FRAME)


def _rules_asked(request: HttpRequest) -> str:
    rules = request.GET.get("rules", OVERALL)
    return rules if rules in RULE_SETS else OVERALL


def _shows_clock(request: HttpRequest) -> bool:
    return preferences.read(request)["clock"] == "on"


def _charts(tally: Tally) -> dict[str, Any]:
    return {
        "cleared_label": figures.cleared_label(tally),
        "games_charted": sum(tally.usual_cleared),
        "form": [letter == WIN for letter in tally.outcomes[-LATEST_RESULTS:]],
        "trend": charts.trend(tally),
        "games_until_trend": charts.FEWEST_GAMES - tally.finished,
        "bars": charts.cleared_bars(tally),
    }


def _games_in_figures(player: Player | None, now: datetime) -> dict[str, Any]:
    """Which games the page has counted, for `static/js/features/stats/counted.js`."""
    latest = (
        Game.objects.of(player).filter(played=True).latest_first().annotate(length=Length("log"))
    )
    rows = list(latest.values("uuid", "length", "given_up_at", "ended_at")[:GAMES_HELD_BY_BROWSER])
    return {
        "at": now,
        "games": {str(row["uuid"]): [row["length"], bool(row["given_up_at"])] for row in rows},
        "horizon": rows[-1]["ended_at"] if len(rows) == GAMES_HELD_BY_BROWSER else None,
    }
