"""Every stated limit. Each is far above real use; docs/hosting.md lists them."""

import ipaddress
import logging
import math
import time
from dataclasses import dataclass
from http import HTTPStatus

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest

logger = logging.getLogger(__name__)

KIB, MIB = 1024, 1024 * 1024
MINUTE, HOUR = 60, 60 * 60

MAX_LOG_ACTIONS = 10_000
MAX_UPLOAD_BYTES = 64 * KIB
MAX_IMPORT_BYTES = 16 * MIB
MAX_IMPORT_GAMES = 20_000
MAX_BODY_BYTES = 256 * KIB
MAX_SOCKET_MESSAGE_BYTES = 4 * KIB
MAX_SILENCE_SECONDS = 30


@dataclass(frozen=True)
class Rate:
    """How often one address may do something. KINGTUT_LIMITS changes a count by its name."""

    name: str
    count: int
    seconds: int
    what: str

    @property
    def allowance(self) -> int:
        """The count in force, or 0 for no limit."""
        overrides: dict[str, int] = settings.RATE_LIMITS
        return overrides.get(self.name, overrides.get("all", self.count))


NEW_PLAYERS = Rate("new-players", 600, HOUR, "new players")
SOLVER_REQUESTS = Rate("solver-requests", 120, 10 * MINUTE, "solver requests")
IMPORTS = Rate("imports", 20, HOUR, "imports")
LINK_CODES = Rate("link-codes", 30, HOUR, "link codes")
LINK_GUESSES = Rate("link-guesses", 20, 10 * MINUTE, "tries at a link code")
ADMIN_LOGINS = Rate("admin-logins", 10, 10 * MINUTE, "tries at logging in")

RATES = [value for value in list(globals().values()) if isinstance(value, Rate)]


class Refused(Exception):  # noqa: N818
    """Raise it in any view, and the client gets `status` with `message`."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.message, self.retry_after = status, message, retry_after


def max_body_bytes(path: str) -> int:
    return MAX_BODY_BYTES + (MAX_IMPORT_BYTES if path.startswith("/stats/") else 0)


def spend(request: HttpRequest, rate: Rate) -> None:
    """Count one use by the request's address. Raises `Refused` if that is one too many."""
    if not rate.allowance:
        return
    now = time.time()
    key = f"limit:{rate.name}:{client_network(request)}"
    # The window opens at first use, so the edge of a clock hour gives no double allowance.
    used, reopens = _count(key, rate.seconds, now)
    if used > rate.allowance:
        wait = max(1, math.ceil(reopens - now))
        minutes = math.ceil(wait / MINUTE)
        when = "a minute" if minutes == 1 else f"{minutes} minutes"
        message = f"Too many {rate.what} from your network. Try again in {when}."
        raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message, wait)


def client_network(request: HttpRequest) -> str:
    """The client's address. An IPv6 customer holds a whole /64, so that counts as one."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _count(key: str, seconds: int, now: float) -> tuple[int, float]:
    if "shared" in settings.CACHES:
        from redis import RedisError  # An extra, installed wherever the shared cache is.

        try:
            return _count_in(caches["shared"], key, seconds, now)
        except RedisError as error:
            logger.warning("Redis is away, so this process counts limits alone: %s", error)
    return _count_in(caches["default"], key, seconds, now)


def _count_in(cache: BaseCache, key: str, seconds: int, now: float) -> tuple[int, float]:
    """Add one to the open window. Returns its count and when it ends."""
    ends = cache.get_or_set(key, now + seconds, seconds) or now
    counter = f"{key}:{ends}"
    if cache.add(counter, 1, seconds + MINUTE):
        return 1, ends
    try:
        return cache.incr(counter), ends
    except ValueError:  # A full cache has just dropped it.
        return 1, ends
