"""Kills a loaded server again and again, then looks for an acknowledged move that is missing."""

import asyncio
import json
import random
import sys
from argparse import ArgumentParser

from benchmarks.crowd import Crowd, Tally, fresh_server
from tests.support.server import Server

# Replaying raises on a log that is not a legal game.
READ_BACK = """
import json
from games.engine import format_log
from games.models import Game
games = Game.objects.select_related("deal")
print(json.dumps({str(game.uuid): format_log(game.replay().log) for game in games}))
"""


async def kill_once(server: Server, crowd: Crowd, seconds: float) -> Tally:
    stop = asyncio.Event()
    playing = asyncio.create_task(crowd.play(stop))
    await asyncio.sleep(seconds)
    server.kill()
    stop.set()
    return await playing


def lost_games(server: Server, tally: Tally) -> int:
    """Looks before the restart, since the next move of a game would resend any that were lost."""
    stored = json.loads(server.manage("shell", "--no-imports", "--command", READ_BACK).stdout)
    return sum(
        not f"{stored.get(str(game), '')} ".startswith(f"{log} ")
        for game, log in tally.acknowledged.items()
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
    options = parser.parse_args()
    chance, moves, lost, refusals = random.Random(1), 0, 0, 0
    with fresh_server(options.postgres) as server:
        crowd = Crowd(server, 32)
        for _ in range(options.kills):
            tally = asyncio.run(kill_once(server, crowd, chance.uniform(1, 3)))
            moves += len(tally.seconds)
            refusals += tally.errors.total() - tally.errors["no answer"]
            lost += lost_games(server, tally)
            server.start()
    print(f"{options.kills} kills, {moves:,} moves acknowledged, {refusals} refused.")
    print(f"Games that lost a move: {lost}. Every stored log replays.")
    sys.exit(bool(lost or refusals or not moves))


if __name__ == "__main__":
    main()
