"""A player's games, newest first, a page at a time."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Status
from games.models import Game, Player
from games.models.games import GameQuerySet
from games.saving.outcome import Outcome
from games.table import wording
from games.text.words import rules_title
from stats.personal.results import (
    FamilyResult,
    GameRow,
    if_published,
    results_of,
    rows_of,
    with_related_games,
)

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)


@dataclass(frozen=True)
class HistoryItem:
    game: Game
    row: GameRow
    result: FamilyResult
    """Its family's."""
    now: datetime

    @property
    def won(self) -> bool:
        return self.row.status == Status.WON

    @property
    def outcome(self) -> str:
        if self.result.outcome is Outcome.WON and not self.won:
            return "other"
        return self.result.outcome

    @property
    def words(self) -> str:
        if self.result.outcome is Outcome.WON:
            return _("Won") if self.won else _("Won in another try")
        if self.result.outcome is Outcome.LOST:
            return _("Given up") if self.row.status == Status.PLAYING else _("Lost")
        return _("Stuck") if self.row.status == Status.STUCK else _("Unfinished")

    @property
    def name(self) -> str:
        return wording.deal_name(self.game.deal.number, if_published(self.row.daily, self.now))

    def facts(self, *, timed: bool) -> list[str]:
        facts = [rules_title(self.game.deal.rule_set), _progress(self.row)]
        facts.append(wording.score(self.row.score))
        if timed and self.row.elapsed_ms:
            facts.append(wording.clock(self.row.elapsed_ms))
        if self.row.helped:
            facts.append(_("with help"))
        if self.result.outcome is Outcome.LOST and self.result.winnable is not None:
            facts.append(_("a winnable deal") if self.result.winnable else _("no win was possible"))
        if self.won and self.result.first_outcome is Outcome.LOST:
            facts.append(_("given up at first"))
        if self.game.parent:
            facts.append(_("counted with an earlier try"))
        return facts

    @property
    def restart_url(self) -> str:
        return f"{self.game.deal.get_absolute_url()}?game=new"

    @property
    def place(self) -> str:
        """Where this game stands in the order. Unlike a page number, it needs no counting."""
        return f"{(self.row.ended_at - EPOCH) // MICROSECOND}-{self.row.pk}"


@dataclass(frozen=True)
class Page:
    items: list[HistoryItem]
    has_newer: bool
    has_older: bool


def games_played(player: Player, rules: str = "", won: bool | None = None) -> GameQuerySet:
    games = player.games.filter(played=True)
    if rules:
        games = games.filter(deal__rules=rules)
    if won is None:
        return games
    return games.filter(status=Status.WON) if won else games.exclude(status=Status.WON)


def page(
    player: Player,
    games: GameQuerySet,
    size: int,
    now: datetime,
    before: str = "",
    after: str = "",
) -> Page:
    """The games just older than the place `before`, or just newer than `after`, or the newest."""
    games = games.select_related("deal").defer("log", "deal__solution").latest_first()
    if place := _parse_place(before):
        ended_at, pk = place
        older = games.filter(ended_at__lte=ended_at).exclude(ended_at=ended_at, pk__gte=pk)
        items, has_more = _first_items(player, older, size, now)
        return Page(items, has_newer=True, has_older=has_more)
    if place := _parse_place(after):
        ended_at, pk = place
        newer = games.filter(ended_at__gte=ended_at).exclude(ended_at=ended_at, pk__lte=pk)
        items, has_more = _first_items(player, newer.reverse(), size, now)
        return Page(items[::-1], has_newer=has_more, has_older=True)
    items, has_more = _first_items(player, games, size, now)
    return Page(items, has_newer=False, has_older=has_more)


def _first_items(
    player: Player, games: GameQuerySet, size: int, now: datetime
) -> tuple[list[HistoryItem], bool]:
    """Up to `size` items, and whether there are more."""
    found = list(games[: size + 1])
    return _items(player, found[:size], now), len(found) > size


def _parse_place(text: str) -> tuple[datetime, int] | None:
    try:
        microseconds, pk = map(int, text.split("-"))
        return EPOCH + microseconds * MICROSECOND, pk
    except (ValueError, OverflowError):
        return None


def _items(player: Player, games: list[Game], now: datetime) -> list[HistoryItem]:
    listed = Game.objects.filter(pk__in=[game.pk for game in games])
    rows = rows_of(with_related_games(player, listed))
    by_id = {row.pk: row for row in rows}
    results = {result.game.family: result for result in results_of(rows)}
    return [
        HistoryItem(game, row, results[row.family], now)
        for game in games
        if (row := by_id.get(game.pk))
    ]


def _progress(row: GameRow) -> str:
    """A win's moves, or the cards that another game cleared."""
    if row.status != Status.WON:
        return wording.progress(row.rule_set, row.cleared)
    if row.par:
        message = ngettext(
            "%(moves)d move (shortest: %(par)d)", "%(moves)d moves (shortest: %(par)d)", row.moves
        )
        return message % {"moves": row.moves, "par": row.par}
    return ngettext("%(moves)d move", "%(moves)d moves", row.moves) % {"moves": row.moves}
