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

from games.web.refusals import Refused

logger = logging.getLogger(__name__)

KIB, MIB = 1024, 1024 * 1024
MINUTE, HOUR = 60, 60 * 60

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

RATES = [value for value in list(globals().values()) if type(value) is Rate]


def max_body_bytes(path: str) -> int:
    return MAX_BODY_BYTES + (MAX_IMPORT_BYTES if path.startswith("/stats/") else 0)


def spend(request: HttpRequest, rate: Rate) -> None:
    """Count one use by the request's address. Raises `Refused` if that is one too many."""
    if not rate.allowance:
        return
    used, seconds_left = _count(request, rate, 1)
    if used > rate.allowance:
        minutes = math.ceil(seconds_left / MINUTE)
        when = "a minute" if minutes == 1 else f"{minutes} minutes"
        message = f"Too many {rate.what} from your network. Try again in {when}."
        raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message, seconds_left)


def refund(request: HttpRequest, rate: Rate) -> None:
    """Take back one use, where only failures should count."""
    if rate.allowance:
        _count(request, rate, -1)


def client_network(request: HttpRequest) -> str:
    """The client's address. An IPv6 customer holds a whole /64, so that counts as one."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _count(request: HttpRequest, rate: Rate, change: int) -> tuple[int, int]:
    key = f"limit:{rate.name}:{client_network(request)}"
    if "shared" in settings.CACHES:
        from redis import RedisError  # An extra, installed wherever the shared cache is.

        try:
            return _count_in(caches["shared"], key, rate.seconds, change)
        except RedisError as error:
            logger.warning("Redis is away, so this process counts limits alone: %s", error)
    return _count_in(caches["default"], key, rate.seconds, change)


def _count_in(cache: BaseCache, key: str, seconds: int, change: int) -> tuple[int, int]:
    """Change the count of the window, which opens at first use. Returns it, and the time left."""
    now = time.time()
    ends = cache.get_or_set(key, now + seconds, seconds) or now
    counter = f"{key}:{ends}"
    cache.add(counter, 0, seconds + MINUTE)
    try:
        used = cache.incr(counter, change)
    except ValueError:  # A full cache has just dropped it.
        used = change
    return used, max(1, math.ceil(ends - now))
