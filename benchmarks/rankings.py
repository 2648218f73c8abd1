"""Whether the daily's pages slow down with ten times the entries, and ten times a player's games.

It works on a throwaway database: SQLite, or a test database beside the one in DATABASE_URL.
"""

from __future__ import annotations

import os
import random
import statistics
import sys
import time
import uuid
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import cycle
from typing import Any

import django
from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext, setup_databases, teardown_databases
from django.utils import timezone

from games.deals.dailies import Kind
from games.engine import Position, format_log
from games.solver import solve

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

# These need Django to be set up.
from benchmarks.filling import add_entries, settle  # noqa: E402
from games.models import Deal, Game  # noqa: E402
from stats.daily import dates, scheduling  # noqa: E402

MOST_SLOWDOWN = 3
DAYS_PLAYED = 89


def add_games(first: Game, count: int) -> None:
    """Copies of a game's figures: one in ten on a past daily, and the rest casual."""
    days = dates.span(first.local_date - DAYS_PLAYED * dates.DAY, first.local_date - dates.DAY)
    dailies = [scheduling.hand_out(day, Kind.KING_TUT, first.received_at) for day in days]
    casual = cycle(Deal.objects.pool().values_list("pk", flat=True))
    same = Game.objects.filter(pk=first.pk).values().get() | {"id": None}
    games = [Game(**same | {"uuid": uuid.uuid4(), "deal_id": next(casual)}) for _ in range(count)]
    for game, daily in zip(games[::10], cycle(dailies), strict=False):
        game.deal_id = daily.deal_id
        game.local_date = daily.date
    Game.objects.bulk_create(games)


def measure(request: Callable[[], Any], runs: int) -> tuple[float, int]:
    """The median time in milliseconds, and the number of queries."""
    # SQLite works in this process, so CPU time holds all of it, however busy the machine is.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
    seconds = []
    for _ in range(runs):
        began = clock()
        assert request().status_code == 200
        seconds.append(clock() - began)
    with CaptureQueriesContext(connection) as queries:
        request()
    return 1000 * statistics.median(seconds), len(queries)


def run(entries: int, games: int, runs: int) -> bool:
    now = timezone.now()
    chance = random.Random(1)
    daily = scheduling.hand_out(now.date(), Kind.KING_TUT, now)
    win = format_log(solve(Position.opening(daily.deal.rule_set, daily.deal.engine_deal)).moves)
    client = Client(HTTP_HOST="localhost")
    mover = Client(HTTP_HOST="localhost")
    form = {"rules": daily.deal.rules, "deal": daily.deal.code, "local_date": str(daily.date)}
    won = uuid.uuid4()
    going = uuid.uuid4()
    log: list[str] = []

    def move() -> Any:
        log.append("undo" if len(log) % 2 else "draw")
        return mover.post(f"/games/{going}/", form | {"log": " ".join(log)})

    pages: dict[str, Callable[[], Any]] = {
        "Win, with standing": lambda: client.post(f"/games/{won}/", form | {"log": win}),
        "Move on the daily": move,
        "Table": lambda: client.get("/daily/"),
        "Today": lambda: client.get("/today/"),
        "Rankings page": lambda: client.get("/daily/rankings/"),
        "Rankings, polled": lambda: client.get(f"/daily/{daily.date}/rankings/live/"),
    }
    pages["Win, with standing"]()
    first = Game.objects.get(uuid=won)
    figures = []
    for tenths in (1, 9):
        add_entries(daily, entries * tenths // 10, chance)
        add_games(first, games * tenths // 10)
        settle()
        going = uuid.uuid4()
        log.clear()
        mover.cookies.clear()  # A new player, so that the game is their entry each time.
        figures.append({name: measure(page, runs) for name, page in pages.items()})

    print(f"{entries // 10:,} then {entries:,} entries; {games // 10:,} then {games:,} games")
    passed = True
    for name in pages:
        small, few = figures[0][name]
        large, many = figures[1][name]
        if large > MOST_SLOWDOWN * small or few != many:
            passed = False
        times = f"{small:5.1f} ms  {large:5.1f} ms  x{large / small:.1f}"
        print(f"{name:20} {times}  queries {few}, {many}")
    return passed


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=31)
    options = parser.parse_args()
    # The tests' way of finding static files searches the disk on every request.
    settings.WHITENOISE_AUTOREFRESH = False
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=set())
    try:
        passed = run(options.entries, options.games, options.runs)
    finally:
        teardown_databases(databases, verbosity=0)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
