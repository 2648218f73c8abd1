"""What each game comes to. A game and its forks and retries are a family, with one result."""

import uuid
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from games.models import Deal, Game, Player
from games.saving.outcome import Outcome, deciding_game, outcome_of
from stats.daily.dates import last_published

PROVEN = (Deal.Verdict.WINNABLE, Deal.Verdict.UNWINNABLE)


class GameRow(NamedTuple):
    """A game that was played, without its log. Rows sort by their last action."""

    ended_at: datetime
    pk: int
    uuid: uuid.UUID
    family: uuid.UUID
    status: str
    moved_on: bool
    assisted: bool
    moves: int
    cleared: int
    elapsed_ms: int
    started_at: datetime
    local_date: date
    deal_id: int
    rules: str
    shelf: str
    verdict: str
    par: int | None
    daily: date | None

    @property
    def day(self) -> date:
        """The player's own date at the last action, to within a day."""
        return self.local_date + timedelta(days=max((self.ended_at - self.started_at).days, 0))


class FamilyResult(NamedTuple):
    game: GameRow
    """The family's first win, or else its latest game."""
    outcome: Outcome
    cleared: int
    winnable: bool | None
    """None until the solver knows, and while a game on a random deal is still in progress."""

    @property
    def may_change(self) -> bool:
        """Whether time or the solver could alter this result with no move made."""
        if self.outcome is Outcome.WON:
            return self.game.par is None
        return self.outcome is Outcome.OPEN or self.winnable is None


_LOOKUPS = {
    "rules": "deal__rules",
    "shelf": "deal__shelf",
    "verdict": "deal__verdict",
    "par": "deal__par",
    "daily": "deal__daily__date",
}
_COLUMNS = [_LOOKUPS.get(name, name) for name in GameRow._fields]


def if_published(daily: date | None, now: datetime) -> date | None:
    """Anyone may happen on a deal that is set for a coming daily. They must not learn of it."""
    return daily if daily and daily <= last_published(now) else None


def rows_of(games: QuerySet[Game]) -> list[GameRow]:
    return sorted(map(GameRow._make, games.filter(played=True).values_list(*_COLUMNS)))


def with_related_games(player: Player, games: QuerySet[Game]) -> QuerySet[Game]:
    """Some games and their families, and the families of other games on the same random deals."""
    random_deals = games.filter(deal__shelf="").values("deal")
    on_same_deals = player.games.filter(deal__in=random_deals).values("family")
    return player.games.filter(family__in=games.values("family").union(on_same_deals))


def results_of(rows: Iterable[GameRow], now: datetime) -> list[FamilyResult]:
    """One result for each family among sorted rows, oldest first."""
    families: dict[uuid.UUID, list[GameRow]] = defaultdict(list)
    for row in rows:
        families[row.family].append(row)
    results = sorted(_result(family, now) for family in families.values())
    return _hide_verdicts(results)


def _hide_verdicts(results: list[FamilyResult]) -> list[FamilyResult]:
    """Restart leaves a loss behind, whose verdict would give away the game that follows it."""
    random_deals_in_play = {
        result.game.deal_id
        for result in results
        if result.outcome is Outcome.OPEN and not result.game.shelf
    }
    return [
        result._replace(winnable=None)
        if result.game.deal_id in random_deals_in_play and result.outcome is not Outcome.WON
        else result
        for result in results
    ]


def _result(family: list[GameRow], now: datetime) -> FamilyResult:
    game = deciding_game(family)
    outcome = outcome_of(family, now)
    if outcome is Outcome.WON:
        return FamilyResult(game, outcome, game.cleared, winnable=True)
    winnable = game.verdict == Deal.Verdict.WINNABLE if game.verdict in PROVEN else None
    return FamilyResult(game, outcome, max(each.cleared for each in family), winnable)
