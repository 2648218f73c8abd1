"""What other apps add to the summary of a won game."""

from django.http import HttpRequest

from games.engine import Status
from games.models import Game
from games.signals import panels_wanted


def panels_for(request: HttpRequest, game: Game | None) -> list[str]:
    """A panel that fails is logged and left out: it must never fail the move."""
    if not game or game.status != Status.WON:
        return []
    answers = panels_wanted.send_robust(Game, request=request, game=game)
    return [panel for _, panel in answers if isinstance(panel, str)]
