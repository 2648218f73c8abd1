"""Where a player stands, for a browser to carry on from, online or off."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.players.identity import visitor
from games.table import addresses
from stats.personal.caching import tallies_of
from stats.personal.tallies import OVERALL, Tally


@require_POST
def progress(request: HttpRequest) -> HttpResponse:
    """A POST, so that the key in local storage is heard. `static/js/game/progress.js` reads it."""
    player = visitor(request).player
    tallies = tallies_of(player, timezone.now()) if player else {}
    overall = tallies.pop(OVERALL, Tally())
    return JsonResponse(
        {
            "streak": overall.streak,
            "streakDeals": list(overall.streak_deals),
            "streakGrew": overall.streak_grew,
            "latest": overall.latest,
            "under": {rules: _bests(tally) for rules, tally in tallies.items()},
            "going": [
                {"rules": rules, "cleared": game.cleared, "endedAt": game.ended_at}
                for rules, game in addresses.in_progress(player).items()
            ],
        }
    )


def _bests(tally: Tally) -> dict[str, Any]:
    return {
        "skill": tally.skill._asdict(),
        "won": tally.won > 0,
        "score": tally.best_score or 0,
        "ms": tally.best_ms,
        "moves": tally.fewest_moves,
        "news": tally.news,
    }
