"""Hands HTTP requests from the event loop to Django's WSGI handler, on a few threads.

Each change of thread costs about as much as a query. Django's ASGI handler makes two for each
middleware and a2wsgi's four for each request, where this makes one.

No statement has a time limit. A slow request gets 503 only if the checks in `health` go unanswered.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from http import HTTPStatus
from io import BytesIO
from string import punctuation
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple
from urllib.parse import quote_from_bytes

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import OperationalError, connection
from django.http import HttpResponseBase

from games.players import limits
from games.web.errors import Refused
from kingtut.server import health, outages, streams
from kingtut.server.requests import REFUSAL

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

MOVE_PATH = "/games/"
SAVE_PATH = re.compile(f"{MOVE_PATH}[^/]+/")
HEALTH_PATH = "/healthz"
# SQLite has one writer, so there a second thread would only fight for the interpreter.
MOVE_THREADS = 1 if connection.vendor == "sqlite" else 2
PAGE_THREADS = 3
LINGER_SECONDS = 5
# A waiting request looks this often at how long the database has left the checks unanswered.
LOOK_SECONDS = 0.25
SILENT_SECONDS = 2
LOCKED_SECONDS = 3
HEALTH_LOCKED_SECONDS = 1.5


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""
    stream: HttpResponseBase | None = None


TIMED_OUT = Reply(HTTPStatus.REQUEST_TIMEOUT, [("Connection", "close"), ("Content-Length", "0")])


class Gateway:
    """Threads are few, so none waits for a client: only `streams` are not passed whole."""

    def __init__(self, handler: WSGIHandler) -> None:
        self.handler = handler
        # Moves have threads of their own, so that slow pages cannot hold them up.
        self.moves = ThreadPoolExecutor(MOVE_THREADS, "moves")
        self.pages = ThreadPoolExecutor(PAGE_THREADS, "pages")
        # This thread never touches the database, so it can answer while all the rest are stuck.
        self.files = ThreadPoolExecutor(1, "files")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = limits.max_body_bytes(scope["path"])
        unread = True
        try:
            with SpooledTemporaryFile(limits.MAX_BODY_BYTES) as body:
                length = await _read(scope, receive, body, limit)
                # Django's middleware refuses a long body by its length, without reading it.
                unread = length > limit
                job = self._threads_for(scope).submit(self._answer, scope, body, length)
                reply = await self._await(job, scope["path"])
        except ConnectionError:
            return
        except TimeoutError:
            reply, unread = TIMED_OUT, False
        except (OSError, OperationalError) as error:
            if not outages.is_outage(error):
                raise
            health.report(error)
            job = self.files.submit(self._answer, scope, BytesIO(), 0, health.unavailable())
            reply = await asyncio.wrap_future(job)
        await _send(reply, send, unread=receive if unread else None)
        if reply.stream:
            await streams.send_body(reply.stream, receive, send)

    def _threads_for(self, scope: Scope) -> ThreadPoolExecutor:
        path = scope["path"]
        if streams.is_import(scope):
            return streams.thread
        # Not the chooser or a form's press, which may have to count a whole history.
        if SAVE_PATH.fullmatch(path):
            return self.moves
        if path.startswith(settings.STATIC_URL):
            return self.files
        return health.saving.thread if path == HEALTH_PATH else self.pages

    async def _await(self, job: Future[Reply], path: str) -> Reply:
        """Waits however long the work takes, unless the database is not answering anybody."""
        reply = asyncio.wrap_future(job)
        if path.startswith(settings.STATIC_URL):
            return await reply
        suspected = None
        try:
            while not (await asyncio.wait([reply], timeout=LOOK_SECONDS))[0]:
                # It takes two looks, since after a pause of this process everything seems late.
                if (stall := _stall(job, path)) and suspected:
                    raise OperationalError(stall)
                suspected = stall
            return reply.result()
        finally:
            reply.cancel()  # A job that has begun runs on, but a queued one is dropped.

    def _answer(
        self, scope: Scope, body: IO[bytes], length: int, refusal: Refused | None = None
    ) -> Reply:
        body.seek(0)
        query = quote_from_bytes(scope["query_string"], punctuation).encode()
        environ: Any = build_environ(scope | {"query_string": query}, body)  # type: ignore[arg-type]
        environ["CONTENT_LENGTH"] = str(length)  # A chunked request comes without it.
        if refusal:
            environ[REFUSAL] = refusal
        headers: list[tuple[str, str]] = []

        def start_response(status: str, given: list[tuple[str, str]], *exc_info: Any) -> Any:
            headers.extend(given)

        response = self.handler(environ, start_response)
        if streams.is_stream(response):
            return Reply(response.status_code, headers, stream=response)
        with closing(response):
            return Reply(response.status_code, headers, b"".join(response))


def _stall(job: Future[Reply], path: str) -> str | None:
    """Why this request should wait no longer, if it should not."""
    if health.reading.seconds_unanswered() > SILENT_SECONDS:
        return "the database does not answer"
    if job.running() and not path.startswith((MOVE_PATH, HEALTH_PATH)):
        return None  # It may be the one that holds the lock, and unlike a move, unsafe to repeat.
    patience = HEALTH_LOCKED_SECONDS if path == HEALTH_PATH else LOCKED_SECONDS
    if health.saving.seconds_unanswered() > patience:
        return "the database keeps writes waiting"
    return None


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


async def _send(reply: Reply, send: Send, unread: Receive | None = None) -> None:
    headers = [
        (name.lower().encode(), value.strip().encode("latin-1")) for name, value in reply.headers
    ]
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    if reply.stream:
        return
    await send({"type": "http.response.body", "body": reply.body, "more_body": bool(unread)})
    if unread:
        # A client that is cut off while it uploads never reads the refusal.
        with suppress(TimeoutError):
            async with asyncio.timeout(LINGER_SECONDS):
                while (await unread()).get("more_body"):
                    pass
        await send({"type": "http.response.body"})
