"""A chamber on the table, for the first paint and for play without JavaScript."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from games.engine import Card, Command
from games.journey import stars
from games.journey.chambers import IN_A_TOMB, Chamber
from games.journey.tasks import Room, room_for, task_of
from games.journey.tombs import TOMBS, Tomb
from games.puzzles.table import NO_GAME, PuzzleTable
from games.puzzles.tries import Try


@dataclass(frozen=True, kw_only=True)
class ChamberTable(PuzzleTable):
    chamber: Chamber

    @staticmethod
    def fresh(chamber: Chamber) -> ChamberTable:
        code, start = chamber.code, chamber.start
        return ChamberTable(NO_GAME, start, code=code, start=start, left=Try(code), chamber=chamber)

    @property
    def tomb(self) -> Tomb:
        return TOMBS[self.chamber.tomb - 1]

    @property
    def address(self) -> str:
        return self.chamber.address

    @property
    def name(self) -> str:
        return _("Chamber %(number)d of %(total)d") % {
            "number": self.chamber.number,
            "total": IN_A_TOMB,
        }

    @property
    def title(self) -> str:
        values = {"tomb": self.tomb.name, "number": self.chamber.number}
        return _("%(tomb)s, chamber %(number)d") % values

    @property
    def task(self) -> str:
        return task_of(self.chamber)

    @property
    def talon(self) -> list[tuple[Card, bool]]:
        return super().talon if self.chamber.shows_every_card else []

    @property
    def room(self) -> Room:
        return room_for(self.chamber)

    @property
    def ankhs(self) -> int:
        """A form has no guide, so going back costs what a catch would, however far it goes.

        Its hint is free, since that names a legal move and not a safe one.
        """
        return stars.MOST - sum(action is Command.UNDO for action, _run in groupby(self.tried))
