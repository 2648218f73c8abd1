"""What the server adds to the summary of a won game."""

import logging

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.module_loading import import_string

from games.engine import Status
from games.interfaces.dailies import dailies
from games.interfaces.progress import progress
from games.models import Game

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
    """Safe HTML from each function of `settings.WIN_PANELS` that has something to say."""
    if not game or game.status != Status.WON:
        return []
    panels = []
    for name in settings.WIN_PANELS:
        try:
            panels.append(import_string(name)(request, game, timezone.now()))
        except Exception:
            # The winning move is stored by now, and must not be answered as if it had failed.
            logger.exception("%s was left out of a summary", name)
    return [panel for panel in panels if panel]
