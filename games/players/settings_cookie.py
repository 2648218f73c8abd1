"""What an answer says of the settings cookie: that pages follow it, and that it is to be kept."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from games.players import identity, preferences

REVISION_COOKIE = "kingtut_revision"
"""How many changes scripts have made. It goes back with the settings that it came with, so a script
can tell when a slow answer has put old ones back. See `static/js/site/preferences.js`."""


class SettingsCookieMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if identity.known_visitor(request):
            _renew(request, response)
        if response.get("Content-Type", "").startswith("text/html"):
            # Even a page that knows no player is drawn in the cookie's settings.
            patch_vary_headers(response, ["Cookie"])
        return response


def _renew(request: HttpRequest, response: HttpResponse) -> None:
    """Safari keeps a cookie for only a week when a script was the last to set it."""
    sent, written = preferences.COOKIE in request.COOKIES, preferences.COOKIE in response.cookies
    if not sent and not written:
        return
    if not written:
        preferences.write(request, response, preferences.read(request))
    # Settings that a view has written from nothing must give way to the copy of those that went.
    revision = request.COOKIES.get(REVISION_COOKIE, "") if sent else ""
    response.set_cookie(
        REVISION_COOKIE,
        revision if revision.isascii() and revision.isdecimal() else "0",
        max_age=identity.COOKIE_AGE,
        samesite="Lax",
        secure=request.is_secure(),
    )
