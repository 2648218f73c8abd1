"""Players who are on today's rankings, and watch them through real sockets."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import cycle

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from tests.support.player import Player, rankings_socket
from tests.support.server import PATIENCE, Server


class Watcher:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.latest = ""
        self.messages = 0
        self._heard = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    @property
    def dropped(self) -> bool:
        return self._listening.done()

    async def sees(self, wanted: Callable[[str], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not wanted(self.latest):
                self._heard.clear()
                await self._heard.wait()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for message in self.socket:
                self.latest = str(message)
                self.messages += 1
                self._heard.set()


def ranked_players(server: Server, count: int) -> list[dict[str, str]]:
    """The credentials of new players, who have each made a move on the daily."""
    deal, players = Player(server).todays_deal(), [Player(server) for _ in range(count)]
    for player in players:
        answer = player.save(uuid.uuid4(), "draw", deal)
        assert answer.status == 200, answer.text
    return [player.credentials for player in players]


@asynccontextmanager
async def audience(
    server: Server, players: list[dict[str, str]], boards: Sequence[str] = ("",)
) -> AsyncIterator[list[Watcher]]:
    """A socket for each player's credentials, once all have been sent the rankings.

    The players take the `boards` in turn. Each is what follows the date in a socket's address.
    """
    watchers = []
    try:
        for credentials, board in zip(players, cycle(boards), strict=False):
            socket = await connect(
                rankings_socket(server) + board,
                additional_headers=credentials,
                open_timeout=PATIENCE,
                ping_interval=None,  # Browsers send none.
                proxy=None,
            )
            watchers.append(Watcher(socket))
        for watcher in watchers:
            await watcher.sees(bool)
        yield watchers
    finally:
        await asyncio.gather(*(watcher.socket.close() for watcher in watchers))
