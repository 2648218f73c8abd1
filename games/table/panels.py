"""What the server adds to the summary of a won game."""

import logging

from django.http import HttpRequest
from django.utils import timezone

from games.dailies import dailies
from games.engine import Status
from games.models import Game
from games.progress import progress

logger = logging.getLogger(__name__)


def after_win(request: HttpRequest, game: Game | None) -> dict[str, object]:
    """What a page that opens on a win says of it. A script works out the same for itself."""
    if not game or game.status != Status.WON:
        return {}
    now = timezone.now()
    return {
        "highlights": " ".join(progress().highlights(game, now)),
        "daily_waits": dailies().is_waiting(request, game.player, now),
    }


def panels_for(request: HttpRequest, game: Game | None) -> list[str]:
    if not game or game.status != Status.WON:
        return []
    try:
        standing = dailies().standing(request, game, timezone.now())
    except Exception:
        # The winning move is stored by now, and must not be answered as if it had failed.
        logger.exception("The daily's standing was left out of a summary")
        return []
    return [standing] if standing else []
