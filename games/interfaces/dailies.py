"""What `games` asks of the dailies. `settings.DAILIES` names the class that answers."""

from datetime import date, datetime
from typing import Protocol

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.module_loading import import_string

from games import engine
from games.models import Deal, Player


class Dailies(Protocol):
    def hand_out(self, deal: Deal, now: datetime) -> date | None:
        """The date of the published daily on this deal, which from now on cannot be swapped."""

    def is_waiting(self, request: HttpRequest, player: Player, now: datetime) -> bool:
        """Whether a player has yet to make a move in any of today's dailies."""

    def why_withheld(self, position: engine.Position, now: datetime) -> str | None:
        """A sentence on why this board's solution must wait, if it must."""

    def with_dates(self, deals: QuerySet[Deal]) -> QuerySet[Deal]:
        """Adds `published_for`: the date of a deal's daily, once a browser has had it."""


def dailies() -> Dailies:
    answering: type[Dailies] = import_string(settings.DAILIES)
    return answering()
