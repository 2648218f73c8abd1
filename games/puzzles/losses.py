"""The games that a browser looks back on, for a player's own puzzles and for their habits."""

from typing import Any

from django.db.models import Q

from games.engine import Status
from games.interfaces.dailies import dailies
from games.models import Deal, Game, Player

LATEST = 20


def latest_losses(player: Player | None) -> list[dict[str, Any]]:
    """Games given up or at a dead end, as `static/js/game/mistakes.js` reads them."""
    unwon = Game.objects.of(player).filter(played=True).exclude(status=Status.WON)
    over = unwon.filter(Q(status=Status.STUCK) | Q(given_up_at__isnull=False))
    games = list(over.latest_first()[:LATEST])
    deals = dailies().with_dates(Deal.objects.all()).in_bulk([game.deal_id for game in games])
    return [
        {
            "id": game.uuid,
            "rules": deals[game.deal_id].rules,
            "deal": deals[game.deal_id].code,
            "daily": deals[game.deal_id].published_for,
            "log": game.log,
            "endedAt": game.ended_at,
            "endedOn": game.ended_on,
        }
        for game in games
    ]
