"""Who is playing, without accounts: a random key in a cookie, with a copy in local storage.

A Django session would not do: it lasts two weeks, and an admin's logout flushes it.

A GET sets the cookie, and the first POST makes the `Player`. Scripts send their copy of the key in
a header. Either copy restores the other, and two that name different players merge them. Game ids
are unique only within a player, so no id reaches another player's game.
"""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import Player, PlayerKey, locks, prepared
from games.players import erasing, journal, limits, merging
from games.web.errors import error_text, wants_page

COOKIE = "kingtut_player"
COOKIE_AGE = timedelta(days=400)  # The most that browsers allow.
KEY_HEADER = "X-Player-Key"
TAG_HEADER = "X-Player-Tag"
ERASED_HEADER = "X-Erased-At"
ERASED_NOTICE = gettext_lazy(
    "Your games were erased on another device or tab, or this browser was unlinked. "
    "It starts afresh."
)
_KEY = re.compile(r"[0-9a-f]{64}")


class ErasedError(Exception):
    """The browser still holds games from before an erasure or an unlinking."""

    def __init__(self, when: datetime) -> None:
        super().__init__(_("This player's games were erased"))
        self.when = when


class Visitor:
    """The browser behind one request."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._cookie = _well_formed(request.COOKIES.get(COOKIE))
        # Only a POST has passed the CSRF check, so only a POST may speak for a second key.
        copy = request.headers.get(KEY_HEADER) if request.method == "POST" else None
        self._copy = _well_formed(copy)
        self._keys_sent = {
            PlayerKey.digest_of(key): key for key in (self._cookie, self._copy) if key
        }
        self._had_revoked_key = False
        self.key = self._cookie or self._copy or _new_key()
        self.player: Player | None = None

    def identify(self) -> None:
        """Find the player that the browser's keys name. Two that differ are merged; none is made.

        Raises `ErasedError` if the copy in local storage was revoked.
        """
        self.player = None
        if len(self._keys_sent) == 1:
            # Nearly every request is answered here, by one query.
            self.player = prepared.player_by_key(PlayerKey.digest_of(self.key))
        if self.player is None:
            rows = PlayerKey.objects.filter(digest__in=self._keys_sent).select_related("player")
            self._drop_revoked([row for row in rows if not row.player])
            # The last key taken up stands. That is the copy: a slow answer can put back a cookie.
            for row in sorted(rows, key=lambda row: self._keys_sent[row.digest] == self._copy):
                if row.player:
                    self._take_up(self._keys_sent[row.digest], row.player)
        if self.player:
            _note_visit(self.player)

    def _drop_revoked(self, rows: list[PlayerKey]) -> None:
        if not rows:
            return
        self._had_revoked_key = True
        revoked = {self._keys_sent[row.digest]: row.revoked_at for row in rows}
        sound = [key for key in self._keys_sent.values() if key not in revoked]
        self.key = sound[0] if sound else _new_key()
        if self._copy and (when := revoked.get(self._copy)):
            raise ErasedError(when)

    def _take_up(self, key: str, holder: Player) -> None:
        if self.player and self.player != holder:
            # Either key may have been revoked since it was read.
            with locks.several_players():
                holder = merging.merge(_holder_of(self.key), _holder_of(key))
        self.key, self.player = key, holder

    @property
    def tag(self) -> str:
        """Lets a page see whether local storage holds the cookie's key, without showing the key."""
        return PlayerKey.digest_of(self.key)[:12] if self.player else ""

    @property
    def has_new_key(self) -> bool:
        """Whether its key was made for this answer, and so cannot be another browser's too."""
        return self.key not in self._keys_sent.values()

    @property
    def erased(self) -> bool:
        """Whether the browser came with only a key that was erased or unlinked."""
        return self.player is None and self._had_revoked_key

    def enrol(self) -> Player:
        """The player, made now if this is the browser's first POST."""
        if self.player is None:
            limits.spend(self._request, limits.NEW_PLAYERS)
            try:
                with transaction.atomic():
                    player = Player.objects.create()
                    player.keys.create(digest=PlayerKey.digest_of(self.key))
            except IntegrityError:
                player = _holder_of(self.key)
            self.player = player
        return self.player

    def join(self, other: Player) -> Player:
        """Share one history with another device from now on."""
        self.enrol()
        with locks.several_players():
            self.player = merging.merge(_holder_of(self.key), other)
        return self.player

    @contextmanager
    def changing_keys(self) -> Iterator[Player]:
        """Holds the player. A browser that has just been unlinked gets `PlayerGoneError`."""
        self.enrol()
        with locks.several_players():
            self.player = _holder_of(self.key)
            locks.lock(self.player.pk)
            yield self.player

    def take_own_key(self) -> None:
        """Leave the key to the browser that it was copied from, and keep the same player."""
        # Even before a first move, or the two browsers would each become a player.
        self.enrol()
        key = _new_key()
        limits.spend(self._request, limits.NEW_PLAYERS)
        with self.changing_keys() as player:
            player.keys.create(digest=PlayerKey.digest_of(key))
            journal.note(
                journal.Change.LINKED, timezone.now(), map(PlayerKey.digest_of, (self.key, key))
            )
        self.key = key

    def unlink(self, now: datetime) -> None:
        """Start afresh in this browser. The player's games and other devices are untouched."""
        with locks.several_players():
            ours = PlayerKey.objects.filter(digest__in=self._keys_sent, revoked_at=None)
            journal.revoke(ours, journal.Change.UNLINKED, now)
        self._start_afresh()

    def unlink_others(self, now: datetime) -> None:
        """Recovery links go too: any of those browsers may have seen one, or made its own."""
        with self.changing_keys() as player:
            others = player.keys.exclude(digest=PlayerKey.digest_of(self.key))
            journal.revoke(others, journal.Change.UNLINKED, now)

    def erase(self, now: datetime) -> None:
        # A key that the server has lost must be revoked too, or its games could be sent again.
        self.enrol()
        with suppress(locks.PlayerGoneError), locks.several_players():
            erasing.erase(_holder_of(self.key), now)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.key = _new_key()
        self.player = None

    def apply_headers(self, response: HttpResponse) -> None:
        """Renew both copies of the key, and keep a personal answer from being used again."""
        secure = self._request.is_secure()
        response.set_cookie(
            COOKIE, self.key, max_age=COOKIE_AGE, httponly=True, samesite="Lax", secure=secure
        )
        if self._copy and response.status_code == 200:
            response[KEY_HEADER] = self.key
            response[TAG_HEADER] = self.tag
        if self._request.method == "POST" and wants_page(self._request):
            # Back can show a form's answer only from the browser's own cache.
            patch_cache_control(response, private=True, max_age=0)
        else:
            add_never_cache_headers(response)


def visitor(request: HttpRequest) -> Visitor:
    """Ask who is calling. Asking makes the response personal, and sets the cookie."""
    caller = known_visitor(request)
    if caller is None:
        # Kept first, so that even the answer to an erased browser carries its new key.
        caller = vars(request)["_visitor"] = Visitor(request)
        caller.identify()
        if caller.erased and request.method == "GET" and wants_page(request):
            messages.info(request, ERASED_NOTICE)
    return caller


def known_visitor(request: HttpRequest) -> Visitor | None:
    """The visitor, only if the view has already asked."""
    return vars(request).get("_visitor")


class IdentityMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if asked := known_visitor(request):
            asked.apply_headers(response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ErasedError):
            return None
        response = error_text(410, str(error))
        response[ERASED_HEADER] = error.when.isoformat(timespec="milliseconds")
        return response


def _holder_of(key: str) -> Player:
    """Whom the key names by now, as a request beside this one may have changed that."""
    if player := prepared.player_by_key(PlayerKey.digest_of(key)):
        return player
    raise locks.PlayerGoneError


def _well_formed(key: str | None) -> str | None:
    return key if key and _KEY.fullmatch(key) else None


def _new_key() -> str:
    return secrets.token_hex(32)


def _note_visit(player: Player) -> None:
    now = timezone.now()
    if now - player.seen_at > timedelta(days=1):
        with locks.if_convenient():
            Player.objects.filter(pk=player.pk).update(seen_at=now)
