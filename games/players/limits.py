"""Every stated limit. Each is far above real use; docs/hosting.md lists them.

The rates are counted here, in Django's caches. django-ratelimit and `limits` offer no refund, and
both raise while Redis is away, which would turn new players away. The memory store of `limits`
also grows with every address that it sees.
"""

import ipaddress
import logging
import math
import time
from dataclasses import dataclass
from http import HTTPStatus
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.web.errors import Refused

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

logger = logging.getLogger(__name__)

KIB = 1024
MIB = 1024 * KIB
MINUTE = 60
HOUR = 60 * MINUTE

SOLVER_PATH = "/solver/"

MAX_UPLOAD_BYTES = 64 * KIB
MAX_IMPORT_BYTES = 16 * MIB
MAX_IMPORT_GAMES = 20_000
MAX_PUZZLE_RESULTS = 5_000
MAX_DIFFERING_GAMES = 2_000
"""Of those that two players both hold, when they are linked. Each is replayed under the lock."""
MAX_DIFFERING_CHARACTERS = 1_000_000
MAX_CIRCLES = 20
"""For one player."""
MAX_MEMBERS = 50
MAX_RIVALS = 20
MAX_BODY_BYTES = 256 * KIB
MAX_SOCKET_MESSAGE_BYTES = 4 * KIB
MAX_SILENCE_SECONDS = 30
MAX_HEADER_BYTES = 64 * KIB
MAX_HEADER_SECONDS = 10

LONG_GAME_ACTIONS = 1000
"""Up to here, replaying a log costs less than the rest of its request."""
ACTIONS_WORTH_A_GAME = 200
"""So many take about as much room as the rest of a game's row, with its indexes and its deal."""


@dataclass(frozen=True)
class Limit:
    """How many of something one address may have. KINGTUT_LIMITS changes a count by its name."""

    name: str
    count: int

    @property
    def allowance(self) -> int:
        """The count in force, or 0 for no limit."""
        overrides: dict[str, int] = settings.RATE_LIMITS
        return overrides.get(self.name, overrides.get("all", self.count))


@dataclass(frozen=True)
class Rate(Limit):
    """A limit on how often one address may do something."""

    seconds: int
    refusal: "StrOrPromise"


SOCKETS = Limit("sockets", 1000)
CONNECTIONS = Limit("connections", 2000)

NEW_PLAYERS = Rate("new-players", 600, HOUR, _("Too many new players from your network."))
NEW_GAMES = Rate("new-games", 20_000, HOUR, _("Too many new games from your network."))
LONG_GAMES = Rate("long-games", 500_000, MINUTE, _("Too many very long games from your network."))
PUZZLE_RESULTS = Rate("puzzle-results", 50_000, HOUR, _("Too many puzzles from your network."))
SOLVER_REQUESTS = Rate(
    "solver-requests", 120, 10 * MINUTE, _("Too many solver requests from your network.")
)
FAILED_IMPORTS = Rate("imports", 20, HOUR, _("Too many imports from your network have failed."))
IMPORT_BATCHES = Rate("import-batches", 1000, HOUR, _("Too many imports from your network."))
LINK_CODES = Rate("link-codes", 600, HOUR, _("Too many link codes from your network."))
LINK_GUESSES = Rate(
    "link-guesses", 20, 10 * MINUTE, _("Too many tries at a link code from your network.")
)
NEW_CIRCLES = Rate("new-circles", 60, HOUR, _("Too many new circles from your network."))
NEW_CHALLENGES = Rate("new-challenges", 300, HOUR, _("Too many new challenges from your network."))
JOINS = Rate("joins", 600, HOUR, _("Too many changes to circles and challenges from your network."))
ADMIN_LOGINS = Rate(
    "admin-logins", 10, 10 * MINUTE, _("Too many tries at logging in from your network.")
)

RATES = [
    NEW_PLAYERS,
    NEW_GAMES,
    LONG_GAMES,
    PUZZLE_RESULTS,
    SOLVER_REQUESTS,
    FAILED_IMPORTS,
    IMPORT_BATCHES,
    LINK_CODES,
    LINK_GUESSES,
    NEW_CIRCLES,
    NEW_CHALLENGES,
    JOINS,
    ADMIN_LOGINS,
]
LIMITS = [*RATES, SOCKETS, CONNECTIONS]


def max_body_bytes(path: str) -> int:
    """The solver reads little of a large file, but takes it in so as to give its form back."""
    if path.startswith("/stats/") or path == SOLVER_PATH:
        return MAX_BODY_BYTES + MAX_IMPORT_BYTES
    return MAX_BODY_BYTES


def too_large(path: str) -> str:
    """What a request is told whose body is too long to be read."""
    if path == SOLVER_PATH:
        return too_large_to_solve()
    message = _("That is too large: the most that can be sent here is %(size)s.")
    return message % {"size": filesizeformat(max_body_bytes(path))}


def too_large_to_solve() -> str:
    message = _("That is over %(size)s KiB, the most that the solver reads.")
    return message % {"size": MAX_UPLOAD_BYTES // KIB}


def spend(request: HttpRequest, rate: Rate, uses: int = 1, share: float = 1) -> None:
    """Count uses by the request's address. Raises `Refused` if it had none of its `share` left."""
    if not (rate.allowance and uses):
        return
    used, seconds_left = _count(request, rate, uses)
    if used - uses >= rate.allowance * share:
        # Otherwise a refusal would use up what a request still in progress gives back.
        _count(request, rate, -uses)
        minutes = math.ceil(seconds_left / MINUTE)
        advice = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes)
        message = f"{rate.refusal} {advice % {'count': minutes}}"
        raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message, seconds_left)


def refund(request: HttpRequest, rate: Rate) -> None:
    """Take back one use, where only failures should count."""
    if rate.allowance:
        _count(request, rate, -1)


def network_of(host: str) -> str:
    """An IPv6 customer holds a whole /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _count(request: HttpRequest, rate: Rate, change: int) -> tuple[int, int]:
    key = f"limit:{rate.name}:{network_of(request.META.get('REMOTE_ADDR', ''))}"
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
