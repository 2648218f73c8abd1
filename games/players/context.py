"""What every page's frame needs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from games.players import identity, preferences

View = Callable[[HttpRequest], HttpResponse]


def site(request: HttpRequest) -> dict[str, Any]:
    """Every page follows the settings. It knows its player only if its view asked who calls."""
    return {"preferences": preferences.read(request), "visitor": identity.known_visitor(request)}


def same_for_everyone(view: View) -> View:
    """Hides the cookies from a view whose page the service worker keeps, and a script dresses."""

    @wraps(view)
    def wrapper(request: HttpRequest) -> HttpResponse:
        request.COOKIES = {}
        return view(request)

    return wrapper
