"""How many moves a server saves, and how quickly, while a crowd plays without pausing."""

import asyncio
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Coroutine

from benchmarks.crowd import Crowd, Tally, after, cpu_seconds, fresh_server, megabytes
from tests.server import Server

WARM_UP_SECONDS = 3


async def measure(
    name: str,
    run: Callable[[asyncio.Event], Coroutine[None, None, Tally]],
    seconds: float,
    server: Server,
) -> tuple[float, int]:
    """Prints one line of figures. Returns the rate, and the number of errors."""
    began, cpu = time.perf_counter(), cpu_seconds(server)
    tally = await run(after(seconds))
    rate = len(tally.seconds) / (time.perf_counter() - began)
    cpu_ms = 1000 * (cpu_seconds(server) - cpu) / len(tally.seconds)
    print(
        f"{name:8} {rate:6.0f}/s  median {tally.percentile_ms(50):4.0f} ms  "
        f"p99 {tally.percentile_ms(99):4.0f} ms  CPU {cpu_ms:.2f} ms each  "
        f"errors {dict(tally.errors) or 0}"
    )
    return rate, tally.errors.total()


async def run(server: Server, options: Namespace) -> int:
    crowd = Crowd(server, options.players)
    errors = (await crowd.play(after(WARM_UP_SECONDS))).errors.total()
    pings, ping_errors = await measure("/healthz", crowd.ping, options.seconds / 4, server)
    moves, move_errors = await measure("moves", crowd.play, options.seconds, server)
    print(f"One move for each {pings / moves:.1f} of /healthz. Memory {megabytes(server):.0f} MB.")
    return errors + ping_errors + move_errors


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--players", type=int, default=32)
    parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with fresh_server(options.postgres, options.workers) as server:
        errors = asyncio.run(run(server, options))
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
