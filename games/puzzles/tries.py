"""The tries of a browser without JavaScript, in a cookie. A script keeps its own in local storage.

The cookie is signed with the player's key, so an erasure on any device puts an end to it.
"""

from typing import NamedTuple

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.players.identity import COOKIE_AGE, visitor

COOKIE = "kingtut_puzzles"
MOST_BYTES = 2000
"""Half of what a cookie can hold, since a proxy may allow all the headers only 4 KiB."""


class Try(NamedTuple):
    code: str
    tried: str = ""
    """The log since the puzzle's start."""
    flawed: bool = False
    """It has had a hint or an undo, in this log or in an earlier one."""


def try_at(request: HttpRequest, code: str) -> Try:
    return next((each for each in _kept(request) if each.code == code), Try(code))


def keep(request: HttpRequest, response: HttpResponse, latest: Try) -> None:
    """The oldest tries make room."""
    tries = [*(each for each in _kept(request) if each.code != latest.code), latest]
    while len(value := _signer(request).sign_object(tries, compress=True)) > MOST_BYTES:
        del tries[0]
    response.set_cookie(
        COOKIE,
        value,
        max_age=COOKIE_AGE,
        path=reverse("games:puzzles"),
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def forget(response: HttpResponse) -> None:
    response.delete_cookie(COOKIE, path=reverse("games:puzzles"), samesite="Lax")


def _kept(request: HttpRequest) -> list[Try]:
    try:
        kept = _signer(request).unsign_object(request.COOKIES.get(COOKIE, ""))
    except signing.BadSignature:
        return []
    return [Try(*each) for each in kept]


def _signer(request: HttpRequest) -> signing.Signer:
    return signing.Signer(salt=f"{COOKIE} {visitor(request).key}")
