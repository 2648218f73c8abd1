"""Uvicorn's HTTP protocol, with the limits on connections and on headers that it lacks."""

import asyncio
import ipaddress
from collections.abc import Iterable
from http import HTTPStatus

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from games.players import limits
from kingtut.server.headcounts import REFUSAL_HEADERS, Headcount
from kingtut.server.network import with_mapped

_CONNECTIONS = Headcount(limits.CONNECTIONS)
_PROXIES = [ipaddress.ip_network(each) for each in with_mapped(settings.TRUSTED_PROXIES)]


class LimitedProtocol(HttpToolsProtocol):
    _room = limits.MAX_HEADER_BYTES
    """The bytes that may yet come before the headers end. A chunked body's trailers count too."""
    _timer: asyncio.TimerHandle | None = None
    _refused = False
    _counted_as: str | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()
        # A proxy's connections are everybody's, and whose is not known until a request comes.
        if self.client and not _is_proxy(self.client[0]):
            self._count(self.client[0])

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        self._stop_counting()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        """From here on it counts as a socket, and another protocol hears of its end."""
        self._stop_counting()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        if not self._answering:
            self._start_timer()
        while data and self._parsing:
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            super().data_received(piece)
            if not self._room:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def on_headers_complete(self) -> None:
        self._stop_timer()
        self._room = limits.MAX_HEADER_BYTES
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = limits.MAX_HEADER_BYTES
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room = limits.MAX_HEADER_BYTES
        super().on_message_complete()

    @property
    def _answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    @property
    def _parsing(self) -> bool:
        upgraded = self.transport.get_protocol() is not self
        return not (self._refused or upgraded or self.transport.is_closing())

    def _count(self, host: str) -> None:
        if _CONNECTIONS.admit(host):
            self._counted_as = host
            return
        self.transport.write(
            _answer(HTTPStatus.TOO_MANY_REQUESTS, REFUSAL_HEADERS, _CONNECTIONS.refusal)
        )
        self.transport.close()

    def _stop_counting(self) -> None:
        if self._counted_as:
            _CONNECTIONS.release(self._counted_as)
            self._counted_as = None

    def _start_timer(self) -> None:
        self._timer = self._timer or self.loop.call_later(limits.MAX_HEADER_SECONDS, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _time_out(self) -> None:
        # A browser opens spare connections, and would take an answer on one for its next page.
        if self._room < limits.MAX_HEADER_BYTES:
            self._refuse(HTTPStatus.REQUEST_TIMEOUT)
        self.transport.close()

    def _refuse(self, status: HTTPStatus) -> None:
        if self._answering:
            self.transport.close()
        elif self._parsing:
            self._refused = True
            self.transport.write(_answer(status))
            # A client that is cut off while it sends never reads the refusal, so the timer closes.
            self.transport.write_eof()
            self._start_timer()


def _is_proxy(host: str) -> bool:
    address = ipaddress.ip_address(host)
    return any(address in network for network in _PROXIES)


def _answer(
    status: HTTPStatus, headers: Iterable[tuple[bytes, bytes]] = (), body: bytes = b""
) -> bytes:
    """The last on its connection."""
    start = f"HTTP/1.1 {status} {status.phrase}\r\nconnection: close\r\ncontent-length: {len(body)}"
    return b"\r\n".join([start.encode(), *map(b": ".join, headers), b"", body])
