"""What every socket passes through."""

import logging
from contextlib import suppress
from http import HTTPStatus

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from games.players import limits
from games.web.close_codes import TRY_AGAIN_LATER
from kingtut.server import hosts, outages
from kingtut.server.gateway import Application, Receive, Scope, Send
from kingtut.server.headcounts import REFUSAL_HEADERS, Headcount

logger = logging.getLogger(__name__)


def guarded(application: Application) -> Application:
    sockets = Headcount(limits.SOCKETS)

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if not _from_our_own_page(dict(scope["headers"])):
            await send({"type": "websocket.close"})
            return
        # Behind a trusted proxy, Uvicorn has put the visitor's address here.
        host = scope["client"][0] if scope.get("client") else ""
        if not sockets.admit(host):
            await _refuse(send, sockets.refusal)
            return
        try:
            await application(scope, receive, send)
        except Exception as error:
            if not outages.is_outage(error):
                raise
            logger.warning("A socket was closed: %s", error)
            with suppress(OSError, RuntimeError):  # The browser may have closed it first.
                await send({"type": "websocket.close", "code": TRY_AGAIN_LATER})
        finally:
            sockets.release(host)

    return guard


async def _refuse(send: Send, cause: bytes) -> None:
    """A live page polls until it has a socket, so it loses nothing."""
    start = {"status": HTTPStatus.TOO_MANY_REQUESTS, "headers": REFUSAL_HEADERS}
    await send({"type": "websocket.http.response.start", **start})
    await send({"type": "websocket.http.response.body", "body": cause})


def _from_our_own_page(headers: dict[bytes, bytes]) -> bool:
    """Compares origin with host, as Channels' own check passes a page on any other port."""
    host = headers.get(b"host", b"").decode("latin-1").lower()
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        hosts.log_refusal(host)
        return False
    if b"origin" not in headers:
        return True  # Not a browser, so it cannot be borrowing a visitor's cookies.
    origin = headers[b"origin"].decode("latin-1").lower()
    return origin in {f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS}
