import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from socket import create_connection

import pytest
from asgiref.sync import async_to_sync
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from games.players import limits
from kingtut.server.layers import LocalChannelLayer
from tests.support.player import TODAY, Player, rankings_socket
from tests.support.server import PATIENCE, prepared, serve, wait_until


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


def opens(server, stack, visitor):
    """A live page's socket, for a visitor behind the proxy that loopback is trusted to be."""
    headers = {"X-Forwarded-For": visitor}
    socket = connect(rankings_socket(server), additional_headers=headers, proxy=None)
    assert stack.enter_context(socket).recv(PATIENCE)
    return socket


@pytest.mark.slow
def test_an_address_may_hold_only_so_many_sockets(tmp_path):
    env = {"KINGTUT_LIMITS": "sockets=2,connections=1"}
    with serve(prepared(tmp_path), env=env) as server, ExitStack() as stack:
        first = opens(server, stack, "2001:db8::1")
        opens(server, stack, "2001:db8::2")
        with pytest.raises(InvalidStatus, match="429") as refused:
            opens(server, stack, "2001:db8::3")
        assert refused.value.response.body == b"Too many open sockets from your network."

        # The proxy's own connections are not counted, so the page can poll beside an idle one.
        stack.enter_context(create_connection(("127.0.0.1", server.port)))
        page = Player(server, {"X-Forwarded-For": "2001:db8::3"})
        assert "data-live" in page.get(f"/daily/{TODAY}/rankings/live/").text
        opens(server, stack, "203.0.113.1")

        def has_room():
            with suppress(InvalidStatus):
                return opens(server, stack, "2001:db8::3")

        first.close()
        wait_until(has_room, "the closed socket's place")
    assert "ERROR" not in server.output


@pytest.mark.slow
def test_an_address_may_hold_only_so_many_connections(tmp_path):
    env = {"KINGTUT_LIMITS": "connections=3", "KINGTUT_PROXIES": "203.0.113.1"}
    with serve(prepared(tmp_path), env=env) as server, ExitStack() as stack:
        # Each of these began as a connection, and gave that place back.
        for _ in range(4):
            opens(server, stack, "")
        address = ("127.0.0.1", server.port)
        *idle, last = (stack.enter_context(create_connection(address, PATIENCE)) for _ in range(4))
        answer = last.recv(1000)
        assert answer.startswith(b"HTTP/1.1 429 ")
        assert answer.endswith(b"\r\n\r\nToo many open connections from your network.")

        def is_served():
            with suppress(ConnectionError):
                return Player(server).get("/healthz").status == 200

        idle[0].close()
        wait_until(is_served, "the closed connection's place")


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
