"""Times a player's statistics pages with a long history, and with a tenth of it.

Before each visit the player finishes one more game, so no answer is the same as the last.
"""

import os
import random
import statistics
import sys
import time
import uuid
import warnings
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from tempfile import TemporaryDirectory
from typing import NamedTuple

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.support.lines import WIN

TARGET_RATIO = 3
GAP = timedelta(hours=3)


class Cost(NamedTuple):
    milliseconds: float
    queries: int


def finish_a_game(client: Client) -> None:
    response = client.post(f"/games/{uuid.uuid4()}/", WIN._asdict() | {"elapsed_ms": 90_000})
    assert response.status_code == 200, response.content


def player_with(games: int) -> tuple[Client, int]:
    """A player's browser and id. The rows are made up, as the pages never replay a log.

    The games are on every rule set. One in 20 is a retry, and one in 200 is still in progress.
    """
    from games.models import Deal, Game, Player

    client = Client(headers={"host": "127.0.0.1"})
    chance = random.Random(games)
    finish_a_game(client)
    player = Player.objects.latest("pk")
    deals = list(Deal.objects.pool())
    start = datetime.now(UTC) - games * GAP
    rows: list[Game] = []
    for number in range(1, games):
        game_id = uuid.uuid4()
        moment = start + number * GAP
        won = chance.random() < 0.5
        parent = rows[-1] if number % 20 == 0 else None
        deal = parent.deal if parent else chance.choice(deals)
        goal = deal.rule_set.goal_size
        going = number % 200 == 1
        rows.append(
            Game(
                player=player,
                uuid=game_id,
                parent=parent.uuid if parent else None,
                family=parent.family if parent else game_id,
                deal=deal,
                log=f"{WIN.log} {WIN.log}",
                status="won" if won and not going else "playing",
                played=True,
                moves=(deal.par or 0) + chance.randrange(20),
                cleared=goal if won else chance.randrange(goal),
                undos=0,
                helped=chance.random() < 0.2,
                elapsed_ms=chance.randrange(60_000, 900_000),
                started_at=moment,
                ended_at=moment,
                received_at=moment,
                local_date=moment.date(),
                ended_on=moment.date(),
                given_up_at=None if won or going else moment,
            )
        )
    Game.objects.bulk_create(rows, batch_size=500)
    return client, player.pk


def visit(client: Client, address: str) -> Cost:
    finish_a_game(client)
    with CaptureQueriesContext(connection) as queries:
        began = time.process_time()
        response = client.get(address)
        spent = time.process_time() - began
    sign = '<li data-game="' if address.startswith("/stats/history/") else 'data-figure="won"'
    assert sign in response.text, f"{address} shows no games"
    return Cost(1000 * spent, len(queries))


def costs(games: int, visits: int) -> Iterator[tuple[str, Cost]]:
    from stats.personal import caching

    client, player = player_with(games)
    halfway = (datetime.now(UTC) - games * GAP / 2).timestamp()
    pages = {
        "overview": "/stats/",
        "one rule set": "/stats/?rules=pyramid",
        "history": "/stats/history/",
        "history, halfway": f"/stats/history/?before={int(halfway * 1e6)}-0",
    }
    for name, address in pages.items():
        visit(client, address)
        times, counts = zip(*(visit(client, address) for _ in range(visits)), strict=True)
        yield name, Cost(statistics.median(times), statistics.median_high(counts))
    caching.discard(player)
    yield "recount", visit(client, "/stats/")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--visits", type=int, default=9, help="to each page; the median is shown")
    options = parser.parse_args()
    warnings.filterwarnings("ignore", "No directory at")
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(DJANGO_SETTINGS_MODULE="kingtut.settings", KINGTUT_DATA_DIR=folder)
        django.setup()
        call_command("migrate", verbosity=0)
        sizes = options.games // 10, options.games
        short, long = (dict(costs(games, options.visits)) for games in sizes)
        connection.close()

    print(f"{'CPU time':18}{sizes[0]:>8,} games{sizes[1]:>8,} games   ratio   queries")
    missed = []
    for name, few in short.items():
        many = long[name]
        ratio = many.milliseconds / few.milliseconds
        times = f"{few.milliseconds:11.1f} ms{many.milliseconds:11.1f} ms"
        print(f"{name:18}{times}{ratio:8.2f}   {few.queries}, {many.queries}")
        if name != "recount" and (ratio > TARGET_RATIO or many.queries > few.queries):
            missed.append(name)
    print("A recount reads every game. It is rare, and is not held to the target.")
    if missed:
        sys.exit(f"Over {TARGET_RATIO} times as long, or more queries: {', '.join(missed)}")


if __name__ == "__main__":
    main()
