"""What `games` asks of a player's results. `settings.PROGRESS` names the class that answers."""

from datetime import datetime
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from games import engine
from games.models import Game, Player


class Progress(Protocol):
    def grade(self, player: Player | None, rules: engine.Rules, now: datetime) -> int:
        """The grade of deal that this player wins about two times in three."""

    def highlights(self, game: Game, now: datetime) -> list[str]:
        """What went well in a won game, a sentence each."""


def progress() -> Progress:
    answering: type[Progress] = import_string(settings.PROGRESS)
    return answering()
