"""A player's games as files that `importing` reads back."""

import csv
import io
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import F, QuerySet
from django.db.models.functions import Length

from games.engine import Status
from games.models import Game, Player
from games.players import limits
from stats.personal.importing import VERSION
from stats.personal.results import if_published

FIELDS = (
    "id",
    "rules",
    "deal",
    "status",
    "moves",
    "par",
    "cleared",
    "undos",
    "assisted",
    "daily",
    "elapsed_ms",
    "started_at",
    "ended_at",
    "local_date",
    "parent",
    "log",
    "moved_on",
)
BYTES_BESIDE_LOG = 600
"""More than a game's other fields take, at their longest."""


def parts(player: Player | None) -> list[QuerySet[Game]]:
    """The games, oldest first, in as few parts as the import's limits allow: nearly always one."""
    if not player:
        return [Game.objects.none()]
    games = player.games.order_by("pk")
    full_parts = []
    first_pk = 0
    count = 0
    size = BYTES_BESIDE_LOG  # Room for the file's header.
    for pk, log_length in games.values_list("pk", Length("log")):
        needed = log_length + BYTES_BESIDE_LOG
        if count == limits.MAX_IMPORT_GAMES or size + needed > limits.MAX_IMPORT_BYTES:
            full_parts.append(games.filter(pk__gte=first_pk, pk__lt=pk))
            first_pk = pk
            count = 0
            size = BYTES_BESIDE_LOG
        count += 1
        size += needed
    return [*full_parts, games.filter(pk__gte=first_pk)]


def as_json(games: QuerySet[Game], now: datetime, nickname: str) -> str:
    """One game a line, so that the file can be read, and a fault found by its line."""
    lines = ",\n".join(map(json.dumps, _records(games, now)))
    name = json.dumps(nickname or None)
    return f'{{"version": {VERSION}, "nickname": {name}, "games": [\n{lines}\n]}}\n'


def as_csv(games: QuerySet[Game], now: datetime) -> str:
    """No cell is free text, so none can be taken for a formula."""
    text = io.StringIO()
    writer = csv.DictWriter(text, FIELDS)
    writer.writeheader()
    writer.writerows(_records(games, now))
    return text.getvalue()


def _records(games: QuerySet[Game], now: datetime) -> Iterator[dict[str, Any]]:
    stored = [name for name in FIELDS if name not in ("id", "rules", "deal", "par", "daily")]
    of_deal = {"rules": F("deal__rules"), "par": F("deal__par"), "daily": F("deal__daily__date")}
    for row in games.values("uuid", "deal__code", "deal__number", *stored, **of_deal).iterator():
        record: dict[str, Any] = dict(row) | {
            "id": str(row["uuid"]),
            "deal": row["deal__number"] or row["deal__code"],
            "daily": if_published(row["daily"], now),
            "parent": str(row["parent"]) if row["parent"] else None,
            # Par proves that a deal can be won, and an unwon game may yet be played on.
            "par": row["par"] if row["status"] == Status.WON else None,
        }
        for name in ("daily", "started_at", "ended_at", "local_date"):
            if record[name]:
                record[name] = record[name].isoformat()
        yield {name: record[name] for name in FIELDS}
