"""Hands HTTP requests from the event loop to Django's WSGI handler, on a few threads.

Django's ASGI handler changes thread for each middleware, which halves the rate of moves.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from string import punctuation
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote_from_bytes

from a2wsgi import WSGIMiddleware

from games import limits

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

MOVE_PATHS = ("/games/", "/healthz")
MOVE_THREADS, PAGE_THREADS = 2, 3
LINGER_SECONDS = 5


class Gateway:
    """Threads are few, so none ever waits for a client: a body is read whole beforehand."""

    def __init__(self, pages: Any) -> None:
        # Moves have threads of their own, so that slow pages cannot hold them up.
        self.moves: Any = WSGIMiddleware(pages, workers=MOVE_THREADS, send_queue_size=0)
        self.pages: Any = WSGIMiddleware(pages, workers=PAGE_THREADS, send_queue_size=0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = limits.max_body_bytes(scope["path"])
        with SpooledTemporaryFile(limits.MAX_BODY_BYTES) as body:
            try:
                length = await _read(scope, receive, body, limit)
            except TimeoutError:
                headers = [(b"connection", b"close"), (b"content-length", b"0")]
                await send({"type": "http.response.start", "status": 408, "headers": headers})
                await send({"type": "http.response.body"})
                return
            except ConnectionError:
                return
            lane = self.moves if scope["path"].startswith(MOVE_PATHS) else self.pages
            # Django's middleware refuses a long body by its length, without reading it.
            reply = send if length <= limit else _lingering(receive, send)
            await lane(_tidy(scope, length), _replay(body), reply)


async def _read(scope: Scope, receive: Receive, body: IO[bytes], limit: int) -> int:
    """Reads the request into `body`, giving up once it is over `limit`. Returns its length."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    if declared > limit:
        return declared
    while body.tell() <= limit:
        async with asyncio.timeout(limits.MAX_SILENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            break
    return body.tell()


def _tidy(scope: Scope, length: int) -> Scope:
    """WSGI needs the length of a chunked body too, and a query in ASCII."""
    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    return scope | {
        "headers": [*headers, (b"content-length", b"%d" % length)],
        "query_string": quote_from_bytes(scope["query_string"], punctuation).encode(),
    }


def _replay(body: IO[bytes]) -> Receive:
    body.seek(0)

    async def receive() -> Message:
        chunk = body.read(limits.MAX_BODY_BYTES)
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    return receive


def _lingering(receive: Receive, send: Send) -> Send:
    """Discards the rest of an upload, as a client that is cut off never reads the refusal."""

    async def reply(message: Message) -> None:
        if message["type"] == "http.response.body" and not message.get("more_body"):
            with suppress(TimeoutError):
                async with asyncio.timeout(LINGER_SECONDS):
                    while (await receive()).get("more_body"):
                        pass
        await send(message)

    return reply
