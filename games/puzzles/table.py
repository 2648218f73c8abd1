"""A puzzle on the table, and what its page says of it."""

from __future__ import annotations

import uuid
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine import Action, Card, Command, History, IllegalMoveError, format_log
from games.engine.refusals import Reason, Refusal
from games.engine.rules import Goal
from games.models import PuzzleResult
from games.puzzles import ladders
from games.puzzles.tries import Try
from games.table.table import Table

NO_GAME = uuid.UUID(int=0)


@dataclass(frozen=True, kw_only=True)
class PuzzleTable(Table):
    """Its words are the twins of those in `static/js/words/puzzles.js`."""

    code: str
    start: History
    left: Try
    """How the browser last left it, which after Back is not what the page shows."""
    before_restart: tuple[Action, ...] = ()
    """The try that Undo returns to, until the next move."""

    @staticmethod
    def at(left: Try, start: History) -> PuzzleTable:
        return PuzzleTable(NO_GAME, start, code=left.code, start=start, left=left)

    def after(self, *actions: Action) -> Self:
        """Raises `IllegalMoveError`, as for an undo of a move that leads to the puzzle."""
        history = self.history
        for action in actions:
            history = history.after(action)
            if len(history.moves) < len(self.start.moves):
                raise IllegalMoveError(Refusal(Reason.NOTHING_TO_UNDO).message)
        return replace(self, history=history)

    def with_way_back_to(self, left: PuzzleTable) -> Self:
        """After a Restart. A second one passes on the first one's way back, and a win has none."""
        if left.history.position.won:
            return self
        return replace(self, before_restart=left.tried if left.moves_made else left.before_restart)

    def gone_back(self) -> Self:
        return replace(self, history=self.start, before_restart=()).after(*self.before_restart)

    def as_try(self) -> Try:
        return Try(self.code, format_log(self.tried), self.flawed)

    @property
    def tried(self) -> tuple[Action, ...]:
        return self.history.log[len(self.start.log) :]

    @property
    def flawed(self) -> bool:
        """Going back to an earlier page, and playing on from there, is an undo too."""
        went_back = not format_log(self.tried).startswith(self.left.tried)
        return self.left.flawed or went_back or bool({Command.UNDO, Command.HINT} & set(self.tried))

    @property
    def moves_made(self) -> int:
        return len(self.history.moves) - len(self.start.moves)

    @property
    def can_undo(self) -> bool:
        return bool(self.moves_made or self.before_restart)

    @property
    def talon(self) -> list[tuple[Card, bool]]:
        """The waste from its bottom and the stock from its top, each with whether it is turned."""
        position = self.history.position
        return [(card, card in position.waste) for card in position.waste + position.stock]

    @property
    def address(self) -> str:
        return reverse("games:puzzle", args=[self.code])

    @property
    def section(self) -> str:
        return "journey"

    @property
    def play_link(self) -> str:
        return reverse("games:home")

    @property
    def link(self) -> str:
        query = {"tried": format_log(self.tried)}
        if self.before_restart and not self.moves_made:
            query["before"] = format_log(self.before_restart)
        return f"{self.address}?{urlencode(query)}"

    @property
    def name(self) -> str:
        if rung := ladders.rungs().get(self.code):
            return _("Puzzle %(number)d") % {"number": rung.number}
        return _("Puzzle")

    @property
    def promise(self) -> str:
        return _("From a real game")

    @property
    def task(self) -> str:
        rules = self.history.rules
        if rules.clear_all or rules.goal is not Goal.LAYOUT:
            return _("Find a win from here. Every card is shown.")
        return _("Clear the pyramid. Every card is shown.")

    @property
    def outcome(self) -> PuzzleResult.Outcome:
        """What it comes to, if it is left as it stands."""
        if not self.history.position.won:
            return PuzzleResult.Outcome.SKIPPED
        return PuzzleResult.Outcome.SOLVED if self.flawed else PuzzleResult.Outcome.FLAWLESS

    @property
    def summary(self) -> str:
        if self.outcome is PuzzleResult.Outcome.FLAWLESS:
            return _("At the first try, with no hint.")
        return _("You found the way through.")
