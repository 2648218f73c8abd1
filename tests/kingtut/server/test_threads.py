import asyncio
import threading

import pytest
from django.http import HttpResponse

from kingtut.server.gateway import Gateway
from tests.games.calls import GAME


def name_the_thread(environ, start_response):
    return HttpResponse(threading.current_thread().name)


@pytest.mark.parametrize(
    ("method", "path", "threads"),
    [
        ("POST", f"/games/{GAME}/", b"moves"),
        ("POST", f"/games/{GAME}/press/", b"pages"),
        ("GET", "/games/", b"pages"),
        ("GET", "/games/last/king-tut/", b"pages"),
    ],
)
def test_nothing_that_reads_a_history_can_queue_before_a_move(method, path, threads):
    scope = {
        "method": method,
        "path": path,
        "query_string": b"",
        "headers": [],
        "http_version": "1.1",
    }
    sent = []

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        sent.append(message)

    asyncio.run(Gateway(name_the_thread)(scope, receive, send))
    assert sent[-1]["body"].startswith(threads)
