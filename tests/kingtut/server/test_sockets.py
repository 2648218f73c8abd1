import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from asgiref.sync import async_to_sync
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from games.players import limits
from kingtut.server.layers import LocalChannelLayer
from tests.support.player import rankings_socket
from tests.support.server import PATIENCE


def test_our_own_page_may_open_a_socket(server):
    with connect(rankings_socket(server), origin=server.url, proxy=None) as socket:
        assert socket.recv(PATIENCE)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_no_other_page_may(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        connect(rankings_socket(server), origin=origin, proxy=None)


@pytest.mark.parametrize(
    "path",
    ["/", "/ws/daily/soon/", "/ws/daily/9999-12-31/", "/admin/review/survey/1/progress/"],
)
def test_a_wrong_or_private_address_is_refused(server, path):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}{path}", origin=server.url, proxy=None)


def test_a_long_message_closes_the_socket(server):
    with connect(rankings_socket(server), proxy=None) as socket:
        socket.recv(PATIENCE)
        socket.send("x" * (limits.MAX_SOCKET_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(PATIENCE)


def test_the_local_layer_takes_messages_from_other_threads():
    layer = LocalChannelLayer()

    async def listen():
        await layer.group_add("group", "channel")
        waiting = asyncio.create_task(layer.receive("channel"))
        await asyncio.sleep(0)
        sending = threads.submit(async_to_sync(layer.group_send), "group", {"type": "hello"})
        await asyncio.wrap_future(sending)
        return await waiting

    with ThreadPoolExecutor() as threads:
        # In debug mode, asyncio raises when a loop is touched from the wrong thread.
        heard = threads.submit(asyncio.run, asyncio.wait_for(listen(), PATIENCE), debug=True)
        assert heard.result() == {"type": "hello"}
