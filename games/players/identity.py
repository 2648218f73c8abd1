"""Who is playing, without accounts: a random key in a cookie, with a copy in local storage."""

from __future__ import annotations

import hashlib
import re
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import cast

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.functional import cached_property

from games.models import Player, PlayerKey
from games.players import limits, merging

COOKIE = "kingtut_player"
COOKIE_AGE = timedelta(days=400)  # The most that browsers allow.
KEY_HEADER = "X-Player-Key"
TAG_HEADER = "X-Player-Tag"
ERASED_HEADER = "X-Erased-At"
_KEY = re.compile(r"[0-9a-f]{64}")


class ErasedError(Exception):
    """The browser still holds games from before an erasure or an unlinking."""

    def __init__(self, when: datetime) -> None:
        super().__init__("This player's games were erased")
        self.when = when


class Visitor:
    """The browser behind one request."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._cookie = _well_formed(request.COOKIES.get(COOKIE))
        # Only a POST has passed the CSRF check, so only a POST may speak for a second key.
        copy = request.headers.get(KEY_HEADER) if request.method == "POST" else None
        self._copy = _well_formed(copy)
        self.key = self._cookie or self._copy or secrets.token_hex(32)
        self._revoked = False

    @cached_property
    def player(self) -> Player | None:
        """The player that the browser's keys name. Two that differ are merged; none is made."""
        keys = {_digest(key): key for key in (self._copy, self._cookie) if key}
        if len(keys) == 1 and (usual := Player.holding(*keys)):
            _note_visit(usual)
            return usual
        rows = PlayerKey.objects.filter(digest__in=keys).select_related("player")
        found: Player | None = None
        for row in sorted(rows, key=lambda row: row.player is not None):
            key = keys[row.digest]
            if row.player:
                found = merging.merge(found, row.player) if found else row.player
                self.key = key
                continue
            self._revoked = True
            if key == self.key:
                self.key = (key != self._copy and self._copy) or secrets.token_hex(32)
            if key == self._copy and row.revoked_at:
                raise ErasedError(row.revoked_at)
        if found:
            _note_visit(found)
        return found

    @property
    def tag(self) -> str:
        """Lets a page see whether local storage holds the cookie's key, without showing the key."""
        return _digest(self.key)[:12] if self.player else ""

    @property
    def erased(self) -> bool:
        """Whether the browser came with only a key that was erased or unlinked."""
        return self.player is None and self._revoked

    def enrol(self) -> Player:
        """The player, made now if this is the browser's first POST."""
        if self.player is None:
            limits.spend(self._request, limits.NEW_PLAYERS)
            try:
                with transaction.atomic():
                    player = Player.objects.create()
                    player.keys.create(digest=_digest(self.key))
            except IntegrityError:
                player = Player.objects.get(keys__digest=_digest(self.key))
            self.player = player
        return self.player

    def join(self, other: Player) -> None:
        """Share one history with another device from now on."""
        self.player = merging.merge(self.enrol(), other)

    def unlink(self, now: datetime) -> None:
        """Start afresh in this browser. The player's games and other devices are untouched."""
        if self.player:
            mine = [_digest(key) for key in (self._cookie, self._copy) if key]
            self.player.keys.filter(digest__in=mine).update(player=None, revoked_at=now)
        self.key, self.player = secrets.token_hex(32), None

    def erase(self, now: datetime) -> None:
        if self.player:
            merging.erase(self.player, now)
        self.key, self.player = secrets.token_hex(32), None

    def sign(self, response: HttpResponse) -> None:
        """Renew both copies of the key, and keep a personal answer out of every cache."""
        secure = self._request.is_secure()
        response.set_cookie(
            COOKIE, self.key, max_age=COOKIE_AGE, httponly=True, samesite="Lax", secure=secure
        )
        if self._copy and response.status_code == 200:
            response[KEY_HEADER], response[TAG_HEADER] = self.key, self.tag
        add_never_cache_headers(response)


def visitor(request: HttpRequest) -> Visitor:
    """Ask who is calling. Asking makes the response personal, and sets the cookie."""
    if "_visitor" not in vars(request):
        vars(request)["_visitor"] = Visitor(request)
    return cast(Visitor, vars(request)["_visitor"])


def known_visitor(request: HttpRequest) -> Visitor | None:
    """The visitor, only if the view has already asked."""
    return vars(request).get("_visitor")


class IdentityMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if asked := known_visitor(request):
            asked.sign(response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ErasedError):
            return None
        headers = {ERASED_HEADER: error.when.isoformat(timespec="milliseconds")}
        return HttpResponse(str(error), "text/plain; charset=utf-8", 410, headers=headers)


def _well_formed(key: str | None) -> str | None:
    return key if key and _KEY.fullmatch(key) else None


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _note_visit(player: Player) -> None:
    now = timezone.now()
    if now - player.seen_at > timedelta(days=1):
        Player.objects.filter(pk=player.pk).update(seen_at=now)
