import asyncio
from contextlib import asynccontextmanager

from asgiref.testing import ApplicationCommunicator
from channels.db import database_sync_to_async
from channels.routing import URLRouter

from games.deals.dailies import Kind
from games.players.identity import COOKIE
from stats.daily import pushes, routing
from stats.live import rooms
from tests.stats.daily.conftest import DAY, TODAY, in_a_thread
from tests.stats.daily.planting import plant_all
from tests.support.server import PATIENCE


@asynccontextmanager
async def opening(day, client=None, language=""):
    """A socket that has asked to connect."""
    cookie = f"{COOKIE}={client.cookies[COOKIE].value}" if client else ""
    headers = [(b"cookie", cookie.encode())]
    scope = {"type": "websocket", "path": f"/ws/daily/{day}/", "headers": headers}
    scope["query_string"] = f"language={language}".encode()
    socket = ApplicationCommunicator(URLRouter(routing.public), scope)
    await socket.send_input({"type": "websocket.connect"})
    yield socket
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(PATIENCE)


async def first_with(socket, words):
    while True:
        message = await socket.receive_output(PATIENCE)
        if words in message.get("text", ""):
            return message["text"]


def test_each_socket_gets_the_rankings_with_its_own_place(
    transactional_db, daily, visitor, monkeypatch
):
    monkeypatch.setattr(pushes, "GATHER_SECONDS", 0)
    monkeypatch.setattr(rooms, "SHORTEST_REST_SECONDS", 0)
    # With no look of its own to fall back on, only a push can wake the room.
    monkeypatch.setattr(rooms, "CATCH_UP_SECONDS", None)
    winner = visitor("Nefer")

    async def watch_a_win():
        async with opening(TODAY, winner) as hers, opening(TODAY) as one, opening(TODAY) as another:
            for socket in (hers, one, another):
                assert (await socket.receive_output(PATIENCE))["type"] == "websocket.accept"
                assert "Nobody" in (await socket.receive_output(PATIENCE))["text"]
            await one.send_input({"type": "websocket.receive", "text": "This is ignored"})
            await database_sync_to_async(winner.play)()
            assert "the only player" in await first_with(hers, "Nefer")
            for socket in (one, another):
                assert "the only player" not in await first_with(socket, "Nefer")
        async with opening(TODAY) as latecomer:
            assert (await latecomer.receive_output(PATIENCE))["type"] == "websocket.accept"
            assert "Nefer" in (await latecomer.receive_output(PATIENCE))["text"]

    in_a_thread(lambda: asyncio.run(watch_a_win()))


def test_sockets_on_one_day_each_get_their_own_language(transactional_db, daily):
    async def first_words():
        async with opening(TODAY) as english, opening(TODAY, language="de") as german:
            assert "Nobody" not in await first_with(german, "niemand")
            await first_with(english, "Nobody")

    in_a_thread(lambda: asyncio.run(first_words()))


def test_each_daily_has_a_socket_of_its_own(transactional_db, visitor):
    plant_all(TODAY)
    visitor("Nefer").play(kind=Kind.SPECIAL)

    async def first_words():
        async with opening(TODAY) as king_tut, opening(f"{TODAY}/special") as special:
            await first_with(special, "Nefer")
            await first_with(king_tut, "Nobody")

    in_a_thread(lambda: asyncio.run(first_words()))


def test_there_is_no_socket_without_a_daily(transactional_db, clock):
    async def answer_on(day):
        async with opening(day) as socket:
            return (await socket.receive_output(PATIENCE))["type"]

    async def answers():
        return [await answer_on(day) for day in ("soon", "1999-01-01", TODAY + 30 * DAY)]

    assert in_a_thread(lambda: asyncio.run(answers())) == ["websocket.close"] * 3
