"""What each game comes to. A game and its forks and retries are a family, with one result."""

import uuid
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from games.engine import Rules
from games.models import Deal, Game, Player
from games.models.games import GameQuerySet
from games.saving.outcome import (
    Outcome,
    deciding_game,
    first_decision,
    outcome_of,
    won_without_help,
)
from stats.daily.dates import last_published
from stats.personal.repeats import repeated

PROVEN = (Deal.Verdict.WINNABLE, Deal.Verdict.UNWINNABLE)


class GameRow(NamedTuple):
    """A game that was played, without its log. Rows sort by their last move."""

    ended_at: datetime
    pk: int
    uuid: uuid.UUID
    family: uuid.UUID
    status: str
    given_up_at: datetime | None
    helped: bool
    moves: int
    cleared: int
    score: int
    elapsed_ms: int
    ended_on: date
    deal_id: int
    rules: str
    code: str
    shelf: str
    verdict: str
    par: int | None
    grade: int | None
    daily: date | None
    repeated: bool

    @property
    def rule_set(self) -> Rules:
        return Rules.named(self.rules)


class FamilyResult(NamedTuple):
    """Results sort in the order in which they were first decided."""

    at: datetime
    """When it was first decided or, until then, last played."""
    game: GameRow
    """The family's first win, or else its latest game."""
    outcome: Outcome
    first_outcome: Outcome
    won_without_help: bool | None
    """None also for another go at a deal, which says little of skill."""
    cleared: int
    winnable: bool | None
    """None until the solver knows, and while a game on a random deal is still in progress."""

    @property
    def may_change(self) -> bool:
        """Whether the solver, or giving up, could alter this result with no move made in it."""
        if self.outcome is Outcome.WON:
            return self.game.par is None and self.game.rule_set.has_par
        return self.outcome is Outcome.OPEN or self.winnable is None


_LOOKUPS = {
    "rules": "deal__rules",
    "code": "deal__code",
    "shelf": "deal__shelf",
    "verdict": "deal__verdict",
    "par": "deal__par",
    "grade": "deal__grade",
    "daily": "deal__daily__date",
}
_COLUMNS = [_LOOKUPS.get(name, name) for name in GameRow._fields if name != "repeated"]


def if_published(daily: date | None, now: datetime) -> date | None:
    """Anyone may happen on a deal that is set for a coming daily. They must not learn of it."""
    return daily if daily and daily <= last_published(now) else None


def rows_of(games: GameQuerySet) -> list[GameRow]:
    """They are all one player's."""
    played = games.filter(played=True)
    rows = list(played.values_list("player", *_COLUMNS, named=True))
    repeats = repeated(rows[0].player, games) if rows else set()
    return sorted(GameRow._make((*row[1:], row.pk in repeats)) for row in rows)


def with_related_games(player: Player, games: GameQuerySet) -> GameQuerySet:
    """Some games and their families, and the families of other games on the same random deals."""
    random_deals = games.filter(deal__shelf="").values("deal")
    on_same_deals = player.games.filter(deal__in=random_deals).values("family")
    return Game.objects.of(player).filter(family__in=games.values("family").union(on_same_deals))


def results_of(rows: Iterable[GameRow]) -> list[FamilyResult]:
    """One result for each family among sorted rows, oldest first."""
    families: dict[uuid.UUID, list[GameRow]] = defaultdict(list)
    for row in rows:
        families[row.family].append(row)
    results = sorted(_result(family) for family in families.values())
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


def _result(family: list[GameRow]) -> FamilyResult:
    game = deciding_game(family)
    outcome = outcome_of(family)
    at, first_outcome = first_decision(family) or (game.ended_at, Outcome.OPEN)
    winnable = game.verdict == Deal.Verdict.WINNABLE if game.verdict in PROVEN else None
    another_go = any(each.repeated for each in family)
    return FamilyResult(
        at=at,
        game=game,
        outcome=outcome,
        first_outcome=first_outcome,
        won_without_help=None if another_go else won_without_help(family),
        # A fork may be under other rules, whose goal is of another size.
        cleared=max(each.cleared for each in family if each.rules == game.rules),
        winnable=outcome is Outcome.WON or winnable,
    )
