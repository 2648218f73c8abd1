"""What the statistics page shows of a player's traps."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from games.models import Player
from games.saving.sync import Meter
from stats.personal.charts import SMALLEST_WINDOW, Trend, trend_of
from stats.personal.traps import tasks
from stats.words import percent


class Counted(NamedTuple):
    day: date
    offered: int
    avoided: int


@dataclass(frozen=True)
class TrapShare:
    """Of the last `games` games that had a trap."""

    games: int
    offered: int
    avoided: int
    trend: Trend | None
    counting: bool
    """Some of the latest games have yet to be counted."""

    @property
    def share(self) -> str:
        return percent(self.avoided, self.offered)


def trap_share(player: Player, rules: str, meter: Meter) -> TrapShare:
    """Under one rule set or, without one, under all."""
    columns = ("ended_on", "traps", "traps_avoided", "deal__rules")
    rows = tasks.latest_results(player.pk).values_list(*columns)
    games = [row[:3] for row in reversed(list(rows)) if rules in ("", row[3])]
    counting = any(traps is None for _, traps, _ in games) and tasks.ask_for_count(player.pk, meter)
    counted = [Counted(day, traps, avoided or 0) for day, traps, avoided in games if traps]
    latest = counted[-SMALLEST_WINDOW:]
    return TrapShare(
        games=len(latest),
        offered=sum(game.offered for game in latest),
        avoided=sum(game.avoided for game in latest),
        trend=trend_of(
            [game.avoided for game in counted],
            [game.offered for game in counted],
            lambda count: counted[count - 1].day,
        ),
        counting=counting,
    )
