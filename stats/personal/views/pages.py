"""The pages that show a player's figures and games."""

from datetime import datetime
from typing import Any

from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.engine import RULE_SETS
from games.models import Player
from games.players.identity import visitor
from stats.daily.streaks import streak_of
from stats.daily.zones import today_for
from stats.personal import charts, figures, history
from stats.personal.ledgers import tallies_of
from stats.personal.tallies import OVERALL, WIN, Tally

FRAME = {"section": "stats", "title": "Your statistics"}
LATEST_GAMES, PAGE_SIZE, FORM_LENGTH = 5, 20, 20
GAMES_HELD_BY_BROWSER = 100


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player, now = visitor(request).player, timezone.now()
    tallies = tallies_of(player, now) if player else {}
    context: dict[str, Any] = {"counted": _counted(player, now)}
    if player and tallies:
        rules = request.GET.get("rules", OVERALL)
        rules = rules if rules in RULE_SETS else OVERALL
        context |= _figures(tallies.get(rules, Tally())) | {
            "rules": RULE_SETS.get(rules),
            "rule_sets": [
                (rule_set, tally, figures.percent(tally.won, tally.finished))
                for name, rule_set in RULE_SETS.items()
                if (tally := tallies.get(name))
            ],
            "daily_streak": streak_of(player, today_for(request, now)),
            "page": history.page(player, history.played(player, rules), LATEST_GAMES, now),
        }
    return render(request, "stats/personal/overview.html", FRAME | context)


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    player, asked = visitor(request).player, request.GET
    rules = RULE_SETS.get(asked.get("rules", ""))
    won = {"won": True, "unwon": False}.get(asked.get("result", ""))
    context: dict[str, Any] = {"title": "Your games", "rules": rules, "won": won}
    if player:
        chosen = history.played(player, rules.name if rules else "", won)
        places = asked.get("before", ""), asked.get("after", "")
        context["page"] = history.page(player, chosen, PAGE_SIZE, timezone.now(), *places)
    return render(request, "stats/personal/history.html", FRAME | context)


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The same for everyone, so that the service worker may keep it. A script fills it in."""
    return render(request, "stats/personal/offline.html", FRAME)


def _figures(tally: Tally) -> dict[str, Any]:
    return {
        "tally": tally,
        "headlines": figures.headlines(tally),
        "details": figures.details(tally),
        "form": [letter == WIN for letter in tally.outcomes[-FORM_LENGTH:]],
        "trend": charts.trend(tally),
        "games_until_trend": charts.FEWEST_GAMES - tally.finished,
        "bars": charts.cleared_bars(tally),
    }


def _counted(player: Player | None, now: datetime) -> dict[str, Any]:
    """Which games the page has counted, for `static/js/features/stats/counted.js`."""
    games = player.games.latest_first()[:GAMES_HELD_BY_BROWSER] if player else None
    fields = "uuid", Length("log"), "moved_on", "ended_at"
    rows = [] if games is None else list(games.values_list(*fields))
    return {
        "at": now,
        "games": {str(game_id): [length, moved_on] for game_id, length, moved_on, _ in rows},
        "horizon": rows[-1][-1] if len(rows) == GAMES_HELD_BY_BROWSER else None,
    }
