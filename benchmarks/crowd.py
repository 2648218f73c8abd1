"""Simulated players, cheap enough to share a machine with the server that they load."""

import asyncio
import random
import re
import statistics
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import psutil

from games.engine import KING_TUT, Deal, Position
from games.solver import solve
from tests.support.player import Player, casual_game
from tests.support.server import PATIENCE, Server, serve
from tests.support.services import services

DEALS = 300
RETRY_SECONDS = 0.1

Game = tuple[int, list[str]]


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    acknowledged: dict[uuid.UUID, str] = field(default_factory=dict)

    def percentile_ms(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.seconds, n=100)[rank - 1]


class Line:
    """One kept-alive connection, which reconnects when it has to."""

    def __init__(self, server: Server, tally: Tally) -> None:
        self.port, self.tally = server.port, tally
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def succeeds(self, request: bytes) -> bool:
        began = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE):
                outcome = await self.status(request)
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            outcome = "no answer"
        if outcome == "200":
            self.tally.seconds.append(time.perf_counter() - began)
            return True
        self.tally.errors[outcome] += 1
        await asyncio.sleep(RETRY_SECONDS)
        return False

    async def status(self, request: bytes) -> str:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(re.findall(rb"(?i)content-length: (\d+)", head)[0]))
        return head[9:12].decode()

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


@cache
def games() -> list[Game]:
    """Played in advance, so that the engine's time is not charged to the measurement."""
    return [(deal, casual_game(deal, random.Random(deal))) for deal in range(1, DEALS + 1)]


@cache
def shortest_win(deal: int) -> list[str]:
    position = Position.opening(KING_TUT, Deal.numbered(deal))
    return [str(move) for move in solve(position, par=True).moves]


def _moves(choice: list[Game], chance: random.Random) -> Iterator[tuple[uuid.UUID, int, str]]:
    while True:
        game, (deal, actions) = uuid.uuid4(), chance.choice(choice)
        for count in range(1, len(actions) + 1):
            yield game, deal, " ".join(actions[:count])


class Crowd:
    """Each player sends the next move once the last is saved, and retries until it is."""

    pause = 0.0
    """The mean wait between a player's moves, in seconds. It may change while they play."""

    def __init__(self, server: Server, size: int, deal: int | None = None) -> None:
        """They play many deals, unless they are given one."""
        self.server, self.players = server, []
        for chance in map(random.Random, range(size)):
            player = Player(server)
            player.get("/")
            choice = [(deal, casual_game(deal, chance))] if deal else games()
            self.players.append((player.credentials, _moves(choice, chance)))

    async def play(self, stop: asyncio.Event) -> Tally:
        tally = Tally()
        await asyncio.gather(*(self._play(*player, tally, stop) for player in self.players))
        return tally

    async def _play(
        self,
        credentials: dict[str, str],
        moves: Iterator[tuple[uuid.UUID, int, str]],
        tally: Tally,
        stop: asyncio.Event,
    ) -> None:
        line = Line(self.server, tally)
        while not stop.is_set():
            game, deal, log = next(moves)
            request = move(credentials, game, deal, log)
            while not await line.succeeds(request):
                if stop.is_set():
                    break
            else:
                tally.acknowledged[game] = log
            if self.pause:
                await asyncio.sleep(self.pause * random.uniform(0.5, 1.5))
        line.close()

    async def ping(self, stop: asyncio.Event) -> Tally:
        """The same number of clients, asking only for /healthz."""
        tally, request = Tally(), _request("GET /healthz", {}, "")

        async def client() -> None:
            line = Line(self.server, tally)
            while not stop.is_set():
                await line.succeeds(request)
            line.close()

        await asyncio.gather(*(client() for _ in self.players))
        return tally


def move(credentials: dict[str, str], game: uuid.UUID, deal: int, log: str) -> bytes:
    fields = {"rules": "king-tut", "deal": deal, "log": log, "elapsed_ms": 200 * len(log)}
    fields["since"] = max(len(log.split()) - 1, 0)
    return _request(f"POST /games/{game}/", credentials, urlencode(fields))


def _request(start: str, credentials: dict[str, str], body: str) -> bytes:
    headers = credentials | {
        "Host": "localhost",
        "Accept-Encoding": "gzip",
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": str(len(body)),
    }
    lines = [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([f"{start} HTTP/1.1", *lines, "", body]).encode()


def after(seconds: float) -> asyncio.Event:
    event = asyncio.Event()
    asyncio.get_running_loop().call_later(seconds, event.set)
    return event


@contextmanager
def fresh_server(postgres: bool, workers: int = 1) -> Iterator[Server]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        env = stack.enter_context(services(durable=True)).env if postgres else {}
        server = stack.enter_context(serve(Path(folder), "--workers", str(workers), env=env))
        try:
            yield server
        except AssertionError as error:
            error.add_note(f"The server's log, which goes with its folder:\n{server.output}")
            raise


def web_processes(server: Server) -> list[psutil.Process]:
    parent = psutil.Process(server.process.pid)
    spawned = [each for each in parent.children() if "--multiprocessing-fork" in each.cmdline()]
    return spawned or [parent]


def cpu_seconds(server: Server) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in web_processes(server))


def services_cpu_seconds() -> float:
    """Of the PostgreSQL and the Redis that the benchmark has started, if it has."""
    return _cpu_seconds_of_ours(lambda name: name in ("postgres", "redis-server"))


def all_cpu_seconds() -> float:
    """Of the benchmark and all that it has started: server, task worker, PostgreSQL and Redis."""
    return _cpu_seconds_of_ours(lambda name: True)


def _cpu_seconds_of_ours(wanted: Callable[[str], bool]) -> float:
    ours, total = psutil.Process(), 0.0
    for process in [ours, *ours.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            if wanted(process.name()):
                # A process's own time, then that of its children which have ended.
                total += sum(process.cpu_times()[:4])
    return total


def open_files(server: Server) -> int:
    """Of all the web processes, sockets included."""
    return sum(process.num_fds() for process in web_processes(server))


def megabytes(server: Server) -> float:
    """The resident memory of the largest web process."""
    return max(process.memory_info().rss for process in web_processes(server)) / 1e6
