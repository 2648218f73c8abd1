"""The limits on a request's headers. Those on time are tried on a server with less patience."""

import socket
import threading
from contextlib import suppress

import pytest
import uvicorn

from games.players import limits
from kingtut.server.protocol import LimitedProtocol
from tests.support.server import PATIENCE

START = b"GET /rules/ HTTP/1.1\r\nHost: localhost\r\n"


def head_of(size):
    return (START + b"Connection: close\r\nPadding: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def all_said(port, request):
    """What the server sends before it closes the connection."""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as answer:
            return answer.read()


@pytest.mark.parametrize(("excess", "status"), [(0, b"200"), (1, b"431"), (8 * limits.MIB, b"431")])
def test_headers_have_a_size(server, excess, status):
    assert all_said(server.port, head_of(limits.MAX_HEADER_BYTES + excess)).split()[1] == status


def test_each_request_on_a_connection_has_its_own_allowance(server):
    request = head_of(limits.MAX_HEADER_BYTES // 2)
    requests = request.replace(b"close", b"other") * 3 + request
    assert all_said(server.port, requests).count(b"HTTP/1.1 200") == 4


def test_trailers_count_as_headers(server):
    request = START + b"Transfer-Encoding: chunked\r\nConnection: close\r\n\r\n0\r\nPadding: "
    with suppress(ConnectionError):
        assert not all_said(server.port, request + b"x" * 3 * limits.MAX_HEADER_BYTES + b"\r\n\r\n")


@pytest.fixture(scope="module")
def impatient():
    """The port of a server that says 204 to anything."""

    async def application(scope, receive, send):
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    config = uvicorn.Config(
        application,
        http=LimitedProtocol,
        lifespan="off",
        log_config=None,
        timeout_keep_alive=2 * PATIENCE,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener, pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "MAX_HEADER_SECONDS", 1)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join()


@pytest.mark.slow
def test_a_connection_that_says_nothing_is_closed(impatient):
    assert all_said(impatient, b"") == b""


@pytest.mark.slow
@pytest.mark.parametrize("earlier_requests", [0, 1])
def test_half_a_header_and_then_silence_times_out(impatient, earlier_requests):
    with socket.create_connection(("127.0.0.1", impatient), PATIENCE) as connection:
        for _ in range(earlier_requests):
            connection.sendall(START + b"\r\n")
            assert connection.recv(999).startswith(b"HTTP/1.1 204")
        connection.sendall(START + b"Acce")
        assert connection.recv(999).startswith(b"HTTP/1.1 408")
        assert connection.recv(999) == b""


@pytest.mark.slow
def test_a_trickle_buys_no_time(impatient):
    with socket.create_connection(("127.0.0.1", impatient), 0.01) as connection:
        connection.sendall(START + b"Padding: ")
        for _ in range(PATIENCE * 100):
            with suppress(TimeoutError):
                assert connection.recv(999).startswith(b"HTTP/1.1 408")
                return
            connection.sendall(b"x")
    pytest.fail("The connection was kept open")
