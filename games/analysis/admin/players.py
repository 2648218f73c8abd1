"""How players fare. A family counts once, and only once it is won or lost."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from statistics import fmean
from typing import Any, NamedTuple
from uuid import UUID

from games.deals.proportions import Share
from games.engine import Status
from games.models import Deal, Game
from games.models.games import GameQuerySet
from games.saving.outcome import Outcome, outcome_of

LATEST_GAMES = 50_000


class Row(NamedTuple):
    """A game that was played, without its log."""

    family: UUID
    player_id: int
    status: str
    ended_at: datetime
    given_up_at: datetime | None
    helped: bool
    moves: int
    cleared: int
    elapsed_ms: int
    level: str
    careless: float


_COLUMNS = [f"deal__{name}" if name in ("level", "careless") else name for name in Row._fields]


def on_deal(deal: Deal) -> dict[str, Any]:
    rows = _rows(Game.objects.filter(deal=deal))
    wins = [row for row in rows if row.status == Status.WON]
    unhelped_wins = [row for row in wins if not row.helped]
    families = _families(rows)
    unhelped = _share_won(_tried_unhelped(families))
    losses = [family for family in families if outcome_of(family) is Outcome.LOST]
    cleared = [max(row.cleared for row in family) for family in losses]
    return {
        "players": len({row.player_id for row in rows}),
        "games": len(families),
        "unhelped": unhelped,
        "won": unhelped.wins,
        "decided": unhelped.total,
        "won_with_help": len(_families(row for row in wins if row.helped)),
        "fewest_moves": min((row.moves for row in unhelped_wins), default=None),
        "fastest_ms": min((row.elapsed_ms for row in unhelped_wins), default=None),
        "mean_cleared": fmean(cleared) if cleared else None,
    }


def by_level(rules: str) -> dict[str, tuple[float, Share]]:
    """For each level played: how often careless play wins those deals, and how often players do."""
    games = latest_games().filter(
        deal__rules=rules,
        deal__verdict=Deal.Verdict.WINNABLE,
        deal__careless__isnull=False,
    )
    decided: dict[str, list[list[Row]]] = defaultdict(list)
    for family in _tried_unhelped(_families(_rows(games))):
        decided[family[0].level].append(family)
    return {
        level: (fmean(family[0].careless for family in families), _share_won(families))
        for level, families in decided.items()
    }


def latest_games() -> GameQuerySet:
    """Bounds the cost of a page, however long the site has run."""
    newest = Game.objects.order_by("-pk").values_list("pk", flat=True)
    older = newest[LATEST_GAMES : LATEST_GAMES + 1].first()
    return Game.objects.filter(pk__gt=older or 0)


def _rows(games: GameQuerySet) -> list[Row]:
    played = games.filter(played=True).order_by("ended_at", "pk")
    return list(map(Row._make, played.values_list(*_COLUMNS)))


def _families(rows: Iterable[Row]) -> list[list[Row]]:
    families: dict[UUID, list[Row]] = defaultdict(list)
    for row in rows:
        families[row.family].append(row)
    return list(families.values())


def _tried_unhelped(families: list[list[Row]]) -> list[list[Row]]:
    """The finished families that have a game without help, whatever came after it."""
    finished = (family for family in families if outcome_of(family) is not Outcome.OPEN)
    return [family for family in finished if not all(row.helped for row in family)]


def _share_won(families: list[list[Row]]) -> Share:
    wins = (
        any(row.status == Status.WON and not row.helped for row in family) for family in families
    )
    return Share(sum(wins), len(families))
