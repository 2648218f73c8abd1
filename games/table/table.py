"""The game on the table, and what its page says of it."""

from __future__ import annotations

import uuid
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext

from games import engine
from games.deals.dailies import address_of, kind_of
from games.engine.rules import ACES, Goal
from games.interfaces.dailies import dailies
from games.models import Deal, Game, Player
from games.saving.dates import is_over
from games.saving.help import had_help
from games.table import wording


@dataclass(frozen=True)
class Table:
    id: uuid.UUID
    history: engine.History
    game: Game | None = None
    """Its row, once a move has been saved."""
    deal: Deal | None = None
    """Its deal's row, if the site has heard of that deal."""
    daily: date | None = None
    had_help: bool = False
    """The player has had help on its deal."""
    beside: bool = False
    """It stands beside the player's own game, which is the one that New deals."""
    waiting: Game | None = None
    """The unfinished game that Play returns to, if this is another one."""
    replaces: uuid.UUID | None = None
    """The game that its first move will give up. Until then there is a way back."""
    wanted: str = ""
    """The `deals` setting under which it has just been dealt."""
    solved: bool = False
    """The player comes from the solver's answer, so its verdict is no secret."""
    passed_over: tuple[Game, ...] = ()
    """The games last played. A browser may not have heard how they stand."""

    @property
    def level(self) -> str:
        """Set if it is known to be winnable. A deal that may be a random one keeps that secret."""
        if not self.deal:
            return ""
        # Random deals are numbered, so one that is spelled out is always the player's own.
        open_secret = self.solved or self.history.deal.number is None
        return self.deal.level if open_secret else self.deal.promised_level

    @property
    def grade(self) -> int | None:
        return self.deal.grade if self.deal and self.level else None

    @property
    def par(self) -> int | None:
        """Par proves that a deal can be won, so a random deal's waits for the win."""
        return self.deal.par if self.deal and (self.level or self.history.position.won) else None

    @property
    def leads_to_play(self) -> bool:
        """Whether Play is another game, so that the settings do not follow this one."""
        return bool(self.daily or (self.beside and self.waiting))

    @property
    def section(self) -> str:
        """The place in the top bar that this game belongs to, if any."""
        if self.daily:
            return "today"
        return "" if self.leads_to_play else "play"

    @property
    def offers_own_game(self) -> bool:
        """Until the first move. A daily has other things to say, and a way back says it already."""
        begun = bool(self.game and self.game.played)
        return bool(
            self.waiting and self.waiting.uuid != self.replaces and not (begun or self.daily)
        )

    @property
    def elapsed_ms(self) -> int:
        return self.game.elapsed_ms if self.game else 0

    @property
    def address(self) -> str:
        if self.daily:
            return address_of(self.daily, kind_of(self.history.rules))
        return reverse("games:play", args=[self.history.rules.name, str(self.history.deal)])

    @property
    def link(self) -> str:
        """The address of this very game, which other games on the deal do not share."""
        query = {"game": str(self.id)}
        # Until its first move, nothing else remembers these.
        if self.replaces:
            query["replaces"] = str(self.replaces)
        if not (self.game or self.beside):
            query["own"] = "1"
        return f"{self.address}?{urlencode(query)}"

    @property
    def play_link(self) -> str:
        """The player's own game. On other pages Play is the game last played, which is this one."""
        return reverse("games:find")

    @property
    def settings_link(self) -> str:
        query = {"back": self.link, "rules": self.history.rules.name, "deal": self.history.deal}
        return reverse("games:settings", query=query)

    @property
    def rules_link(self) -> str:
        return reverse("games:game-rules", args=[self.history.rules.name])

    @property
    def name(self) -> str:
        return wording.deal_name(self.history.deal.number, self.daily)

    @property
    def title(self) -> str:
        return wording.deal_title(self.history.deal.number, self.daily, self.history.rules)

    @property
    def promise(self) -> str:
        return wording.promise(self.level, self.grade, self.wanted == "random")

    @property
    def helped(self) -> bool:
        return bool(self.game and self.game.helped)

    @property
    def summary(self) -> str:
        return wording.summary(len(self.history.moves), self.elapsed_ms, self.helped)

    @property
    def untimed_summary(self) -> str:
        return wording.untimed_summary(len(self.history.moves), self.helped)

    @property
    def shortest_win(self) -> str:
        won = self.history.position.won
        return wording.shortest_win(len(self.history.moves), self.par) if won and self.par else ""

    @property
    def score(self) -> str:
        return wording.score(self.history.position.score)

    @property
    def moves_made(self) -> int:
        return len(self.history.moves)

    @property
    def can_undo(self) -> bool:
        """Before the first move, Undo takes the way back."""
        return bool(self.moves_made or self.replaces)

    @property
    def aces(self) -> list[tuple[str, str, list[engine.Card]]]:
        """Each pile, its name and its aces, if they are the goal. Their order there is not told."""
        position = self.history.position
        wanted = ACES if position.rules.goal is Goal.ACES else ()
        names = {
            "pyramid": pgettext("where an ace is", "Pyramid"),
            "stock": pgettext("where an ace is", "Stock"),
            "waste": pgettext("where an ace is", "Waste"),
        }
        return [
            (pile, name, [ace for ace in wanted if ace in getattr(position, pile)])
            for pile, name in names.items()
        ]

    def begun_on(self, now: datetime) -> date | None:
        """A form cannot tell the player's date. Someone on a daily is taken to be on its date."""
        if self.game:
            return self.game.local_date
        return self.daily if self.daily and not is_over(self.daily, now) else None

    def record(self) -> dict[str, Any]:
        """The game as the browser keeps it: see `static/js/store/records.js`."""
        return (_stored_record(self.game) if self.game else {}) | {
            "id": self.id,
            "rules": self.history.rules.name,
            "deal": str(self.history.deal),
            "log": engine.format_log(self.history.log),
            "hadHelp": self.had_help,
            "beside": self.beside,
            "replaces": self.replaces,
            "random": self.wanted == "random",
            "wanted": self.wanted or None,
            "level": self.level or None,
            "grade": self.grade,
            "par": self.par,
            "daily": self.daily,
            "passedOver": [
                _stored_record(game) | {"daily": dailies().hand_out(game.deal, timezone.now())}
                for game in self.passed_over
            ],
        }


def _stored_record(game: Game) -> dict[str, Any]:
    """It takes no replay."""
    return {
        "id": game.uuid,
        "rules": game.deal.rules,
        "deal": game.deal.code,
        "log": game.log,
        "status": game.status,
        "elapsedMs": game.elapsed_ms,
        "startedAt": game.started_at,
        "endedAt": game.ended_at,
        "localDate": game.local_date,
        "endedOn": game.ended_on,
        "parent": game.parent,
        "movedOn": game.moved_on,
        "givenUpAt": game.given_up_at,
        "helped": game.helped,
        "helpedAt": game.helped_at,
        "beside": game.beside,
        "imported": game.imported,
        "level": game.deal.promised_level or None,
        "grade": game.deal.grade if game.deal.promised_level else None,
        "par": game.deal.par if game.deal.promised_level else None,
    }


def lay_table(
    player: Player | None, game_id: uuid.UUID, history: engine.History, game: Game | None = None
) -> Table:
    """Put a game before a player. If its deal is a daily, that hands the daily out."""
    deal = game.deal if game else Deal.objects.matching(history.rules, history.deal).first()
    daily = dailies().hand_out(deal, timezone.now()) if deal else None
    beside = game.beside if game else bool(daily)
    return Table(game_id, history, game, deal, daily, had_help(player, deal), beside)
