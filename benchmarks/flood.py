"""How long a player's moves take while another address saves the longest games without a pause.

The flood ignores `Retry-After`. It runs with the limits lifted, and then with the usual ones.
"""

import asyncio
import statistics
import sys
import uuid
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import Crowd, Line, Tally, after, move
from benchmarks.log_length import database_bytes, long_game
from games.saving.forms import MAX_LOG_ACTIONS
from tests.support.player import Player
from tests.support.server import Server, prepared, serve

CONNECTIONS = 8
THOUGHT_SECONDS = 0.1
MOST_SLOWDOWN = 8
"""One for each connection: what as many players would cost, if they never paused either."""


async def flood(
    server: Server, save: Callable[[uuid.UUID], bytes], stop: asyncio.Event
) -> Counter[str]:
    statuses = Counter[str]()

    async def connection() -> None:
        line = Line(server, Tally())
        while not stop.is_set():
            statuses[await line.status(save(uuid.uuid4()))] += 1
        line.close()

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
    return statuses


async def slowdown(server: Server, name: str, seconds: float) -> float:
    player = Crowd(server, 1, deal=28)
    player.pause = THOUGHT_SECONDS
    # Loopback is a trusted proxy, so this header gives the flood an address of its own.
    flooder = Player(server, {"X-Forwarded-For": "203.0.113.1"})
    flooder.save(uuid.uuid4(), "draw")
    deal, actions = long_game(MAX_LOG_ACTIONS)
    save = partial(move, flooder.credentials | flooder.headers, deal=deal, log=" ".join(actions))

    alone, size = await player.play(after(seconds / 4)), database_bytes(server)
    stop = after(seconds)
    beside, saves = await asyncio.gather(player.play(stop), flood(server, save, stop))
    assert not beside.errors, beside.errors
    usual, median = (1000 * statistics.median(each.seconds) for each in (alone, beside))
    print(
        f"{name}: a move takes {usual:.0f} ms alone, and {median:.0f} ms beside the flood "
        f"({median / usual:.1f} times), or {1000 * max(beside.seconds):.0f} ms at worst. "
        f"{saves['200']:,} games were stored, in {(database_bytes(server) - size) / 1e6:.1f} MB, "
        f"and {saves['429']:,} refused."
    )
    return median / usual


def measure(name: str, limits: str, seconds: float) -> float:
    with (
        TemporaryDirectory() as folder,
        serve(prepared(Path(folder)), env={"KINGTUT_LIMITS": limits}) as server,
    ):
        return asyncio.run(slowdown(server, name, seconds))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of each flood (%(default)s)")
    seconds = parser.parse_args().seconds
    measure("No limits", "all=0", seconds)
    sys.exit(measure("The usual limits", "", seconds) > MOST_SLOWDOWN)


if __name__ == "__main__":
    main()
