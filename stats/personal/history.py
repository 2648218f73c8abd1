"""A player's games, newest first, a page at a time."""

import uuid
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet

from games.engine import Status
from games.engine.triangle import SLOTS
from games.models import Game, Player
from games.saving.outcome import Outcome, was_given_up
from games.table import wording
from stats.personal.results import Result, Row, if_published, results_of, rows_of, with_kin

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
TICK = timedelta(microseconds=1)


@dataclass(frozen=True)
class HistoryItem:
    game: Game
    row: Row
    result: Result
    """Its family's."""
    now: datetime

    @property
    def won(self) -> bool:
        return self.row.status == Status.WON

    @property
    def outcome(self) -> str:
        return (
            "other" if self.result.outcome is Outcome.WON and not self.won else self.result.outcome
        )

    @property
    def words(self) -> str:
        if self.result.outcome is Outcome.WON:
            return "Won" if self.won else "Won in another try"
        if self.result.outcome is Outcome.LOST:
            return "Given up" if was_given_up(self.row) else "Lost"
        return "Stuck" if self.row.status == Status.STUCK else "Unfinished"

    @property
    def name(self) -> str:
        return wording.deal_name(self.game.deal.number, if_published(self.row.daily, self.now))

    @property
    def facts(self) -> list[str]:
        row, result = self.row, self.result
        facts = [self.game.deal.rule_set.title]
        if self.won:
            facts.append(f"{row.moves} moves (par {row.par})" if row.par else f"{row.moves} moves")
        else:
            facts.append(f"{row.cleared} of {SLOTS} cards")
        if row.elapsed_ms:
            facts.append(wording.clock(row.elapsed_ms))
        if row.assisted:
            facts.append("with help")
        if result.outcome is Outcome.LOST and result.winnable is not None:
            facts.append("a winnable deal" if result.winnable else "no win was possible")
        if self.game.parent:
            facts.append("counted with an earlier try")
        return facts

    @property
    def replay_url(self) -> str:
        return f"{self.game.deal.get_absolute_url()}?game={uuid.uuid4()}"

    @property
    def place(self) -> str:
        """Where this game stands in the order. Unlike a page number, it needs no counting."""
        return f"{(self.row.ended_at - EPOCH) // TICK}-{self.row.pk}"


@dataclass(frozen=True)
class Page:
    items: list[HistoryItem]
    has_newer: bool
    has_older: bool


def played(player: Player, rules: str = "", won: bool | None = None) -> QuerySet[Game]:
    games = player.games.filter(played=True)
    if rules:
        games = games.filter(deal__rules=rules)
    if won is None:
        return games
    return games.filter(status=Status.WON) if won else games.exclude(status=Status.WON)


def page(
    player: Player,
    games: QuerySet[Game],
    size: int,
    now: datetime,
    before: str = "",
    after: str = "",
) -> Page:
    """The games just older than the place `before`, or just newer than `after`, or the newest."""
    games = games.select_related("deal").defer("log", "deal__solution").order_by("-ended_at", "-pk")
    if older := _place(before):
        games = games.filter(ended_at__lte=older[0]).exclude(ended_at=older[0], pk__gte=older[1])
    if newer := None if older else _place(after):
        games = games.filter(ended_at__gte=newer[0]).exclude(ended_at=newer[0], pk__lte=newer[1])
        games = games.reverse()
    found = list(games[: size + 1])
    items, more = _items(player, found[:size], now), len(found) > size
    if newer:
        return Page(items[::-1], has_newer=more, has_older=True)
    return Page(items, has_newer=bool(older), has_older=more)


def _place(text: str) -> tuple[datetime, int] | None:
    try:
        ticks, pk = map(int, text.split("-"))
        return EPOCH + ticks * TICK, pk
    except (ValueError, OverflowError):
        return None


def _items(player: Player, games: list[Game], now: datetime) -> list[HistoryItem]:
    rows = rows_of(with_kin(player, Game.objects.filter(pk__in=[game.pk for game in games])))
    by_id = {row.pk: row for row in rows}
    results = {result.game.family: result for result in results_of(rows, now)}
    return [
        HistoryItem(game, row, results[row.family], now)
        for game in games
        if (row := by_id.get(game.pk))
    ]
