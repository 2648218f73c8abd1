"""Whether a web process grows while a crowd plays for a long time."""

import asyncio
import statistics
import sys
from argparse import ArgumentParser

from benchmarks.crowd import Crowd, after, fresh_server, megabytes
from tests.support.player import Player
from tests.support.server import Server

ROUNDS = 20
PAGES = ("/", "/rules/", "/stats/", "/daily/", "/solver/")


async def soak(server: Server, seconds: float) -> int:
    moves, errors, totals, sizes = 0, 0, [], []
    for _ in range(ROUNDS):
        # Each round brings new players, since a leak is as likely by player as by move.
        tally = await Crowd(server, 32).play(after(seconds / ROUNDS))
        visitor = Player(server)
        errors += tally.errors.total() + sum(visitor.get(page).status != 200 for page in PAGES)
        moves += len(tally.seconds)
        totals.append(moves)
        sizes.append(megabytes(server))
        print(f"{moves:9,} moves  {sizes[-1]:6.1f} MB", flush=True)
    slope = statistics.linear_regression(totals[ROUNDS // 2 :], sizes[ROUNDS // 2 :]).slope
    print(f"Peak {max(sizes):.1f} MB. Second half: {slope * 1e5:+.2f} MB for each 100,000 moves.")
    print(f"Errors: {errors}")
    return errors


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
    options = parser.parse_args()
    with fresh_server(options.postgres) as server:
        errors = asyncio.run(soak(server, options.seconds))
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
