"""Which game an address puts on the table."""

from __future__ import annotations

import uuid
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.urls import reverse
from django.utils.functional import cached_property

from games import engine
from games.dates import oldest_today
from games.deals import pool
from games.models import Deal, Game, Player
from games.models.games import GameQuerySet
from games.signals import daily_wanted
from games.table import wording


@dataclass(frozen=True)
class Table:
    id: uuid.UUID
    history: engine.History
    game: Game | None = None
    """Its row, once something has been saved."""

    @staticmethod
    def resuming(game: Game) -> Table:
        return Table(game.uuid, game.replay(), game)

    @staticmethod
    def starting(
        player: Player | None,
        rules: engine.Rules,
        deal: engine.Deal,
        game_id: uuid.UUID | None = None,
    ) -> Table:
        """A new game. Help that the player has had with this deal carries over."""
        helped = _games(player).on(rules, deal).filter(assisted=True).exists()
        history = engine.History.replay(rules, deal, [engine.Command.HINT] if helped else [])
        return Table(game_id or uuid.uuid4(), history)

    @cached_property
    def deal(self) -> Deal | None:
        if self.game:
            return self.game.deal
        return Deal.objects.matching(self.history.rules, self.history.deal).first()

    @property
    def level(self) -> str:
        return self.deal.promised_level if self.deal else ""

    @property
    def par(self) -> int | None:
        """Par proves that a deal can be won, so a random deal's waits for the win."""
        return self.deal.par if self.deal and (self.level or self.history.position.won) else None

    @property
    def elapsed_ms(self) -> int:
        return self.game.elapsed_ms if self.game else 0

    @cached_property
    def daily(self) -> date | None:
        if not self.deal or self.deal.shelf != Deal.Shelf.DAILY:
            return None
        answers: list[tuple[Any, Any]] = daily_wanted.send(Deal, deal=self.deal)
        return next((day for _, day in answers if isinstance(day, date)), None)

    @property
    def address(self) -> str:
        if self.daily:
            return f"/daily/{self.daily}/"
        return reverse("games:play", args=[self.history.rules.name, str(self.history.deal)])

    @property
    def link(self) -> str:
        """The address of this very game, which other games on the deal do not share."""
        return f"{self.address}?game={self.id}"

    @property
    def settings_link(self) -> str:
        query = {"rules": self.history.rules.name, "game": self.id, "back": self.link}
        return reverse("games:settings", query=query)

    @property
    def name(self) -> str:
        return wording.deal_name(self.history.deal.number, self.daily)

    @property
    def title(self) -> str:
        return f"{self.name}, {self.history.rules.title}"

    @property
    def promise(self) -> str:
        return wording.promise(self.level)

    @property
    def summary(self) -> str:
        history = self.history
        return wording.summary(len(history.moves), self.elapsed_ms, self.par, history.assisted)

    def begun_on(self, now: datetime) -> date | None:
        """A form cannot tell the player's date. Someone on a daily is taken to be on its date."""
        if self.game:
            return self.game.local_date
        today_somewhere = self.daily and self.daily >= oldest_today(now)
        return self.daily if today_somewhere else None

    def record(self) -> dict[str, Any]:
        """The game as the browser keeps it: see `static/js/store/records.js`."""
        game = self.game
        return {
            "id": self.id,
            "rules": self.history.rules.name,
            "deal": str(self.history.deal),
            "log": engine.format_log(self.history.log),
            "status": self.history.position.status,
            "elapsedMs": self.elapsed_ms,
            "startedAt": game and game.started_at,
            "endedAt": game and game.ended_at,
            "localDate": game and game.local_date,
            "parent": game and game.parent,
            "movedOn": bool(game and game.moved_on),
            "level": self.level or None,
            "par": self.par,
            "daily": self.daily,
        }


def at_deal(
    player: Player | None, rules: engine.Rules, deal: engine.Deal, game_id: uuid.UUID | None
) -> Table:
    """The game named, else the latest unwon one on this deal, else a new one."""
    games = _games(player).on(rules, deal)
    game = (games.filter(uuid=game_id) if game_id else games.unwon()).first()
    return Table.resuming(game) if game else Table.starting(player, rules, deal, game_id)


def under_rules(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The latest casual game under these rules that is still going, else a new one."""
    games = _games(player).filter(deal__rules=rules.name).exclude(deal__shelf=Deal.Shelf.DAILY)
    if game := games.unwon().filter(moved_on=False).first():
        return Table.resuming(game)
    return dealing(player, rules, wanted)


def dealing(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """A new game on a new deal."""
    return Table.starting(player, rules, pool.next_deal(rules, wanted, player))


def latest(player: Player | None, rules: engine.Rules, wanted: str) -> Table:
    """The game last played, unless that is over."""
    game = _games(player).first()
    if game and game.status != engine.Status.WON and not game.moved_on:
        return Table.resuming(game)
    return under_rules(player, rules, wanted)


def _games(player: Player | None) -> GameQuerySet:
    games = Game.objects.select_related("deal").latest_first()
    return games.filter(player=player) if player else games.none()
