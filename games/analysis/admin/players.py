"""How players fare. A family counts once, and only once it is won or lost."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from statistics import fmean
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from games.analysis.shares import Share
from games.dailies import dailies
from games.engine import Status
from games.models import Deal, Game
from games.saving.outcome import Outcome, outcome_of

LATEST_GAMES = 50_000


class Row(NamedTuple):
    """A game that was played, without its log."""

    family: UUID
    player_id: int
    status: str
    moved_on: bool
    assisted: bool
    moves: int
    cleared: int
    elapsed_ms: int
    level: str
    careless: float
    daily: date | None


def on_deal(deal: Deal, now: datetime) -> dict[str, Any]:
    rows = _rows(deal.games.all())
    wins = [row for row in rows if row.status == Status.WON]
    unaided_wins = [row for row in wins if not row.assisted]
    unaided = _share_won(_families(row for row in rows if not row.assisted), now)
    families = _families(rows)
    losses = [family for family in families if outcome_of(family, now) is Outcome.LOST]
    cleared = [max(row.cleared for row in family) for family in losses]
    return {
        "players": len({row.player_id for row in rows}),
        "games": len(families),
        "unaided": unaided,
        "won": unaided.wins,
        "decided": unaided.total,
        "won_with_help": len(_families(row for row in wins if row.assisted)),
        "fewest_moves": min((row.moves for row in unaided_wins), default=None),
        "fastest_ms": min((row.elapsed_ms for row in unaided_wins), default=None),
        "mean_cleared": fmean(cleared) if cleared else None,
    }


def by_level(rules: str, now: datetime) -> dict[str, tuple[float, Share]]:
    """For each level played: how often careless play wins those deals, and how often players do."""
    games = _latest().filter(
        assisted=False,
        deal__rules=rules,
        deal__verdict=Deal.Verdict.WINNABLE,
        deal__careless__isnull=False,
    )
    decided: dict[str, list[list[Row]]] = defaultdict(list)
    for family in _families(_rows(games)):
        if outcome_of(family, now) is not Outcome.OPEN:
            decided[family[0].level].append(family)
    return {
        level: (fmean(family[0].careless for family in families), _share_won(families, now))
        for level, families in decided.items()
    }


def _latest() -> QuerySet[Game]:
    """Bounds the cost of the overview, however long the site has run."""
    newest = Game.objects.order_by("-pk").values_list("pk", flat=True)
    older = newest[LATEST_GAMES : LATEST_GAMES + 1].first()
    return Game.objects.filter(pk__gt=older or 0)


def _rows(games: QuerySet[Game]) -> list[Row]:
    dates = dailies().dates()
    played = games.filter(played=True).order_by("ended_at", "pk")
    found = played.values_list(
        "deal",
        "family",
        "player",
        "status",
        "moved_on",
        "assisted",
        "moves",
        "cleared",
        "elapsed_ms",
        "deal__level",
        "deal__careless",
    )
    return [Row._make([*values, dates.get(deal_id)]) for deal_id, *values in found]


def _families(rows: Iterable[Row]) -> list[list[Row]]:
    families: dict[UUID, list[Row]] = defaultdict(list)
    for row in rows:
        families[row.family].append(row)
    return list(families.values())


def _share_won(families: list[list[Row]], now: datetime) -> Share:
    outcomes = [outcome_of(family, now) for family in families]
    wins = outcomes.count(Outcome.WON)
    return Share(wins, wins + outcomes.count(Outcome.LOST))
