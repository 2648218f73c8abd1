"""What every page's frame needs."""

from typing import Any

from django.http import HttpRequest

from games.players import identity, preferences


def site(request: HttpRequest) -> dict[str, Any]:
    """A page is personal only if its view asked who is calling. The rest may be cached offline."""
    visitor = identity.known_visitor(request)
    if not visitor:
        return {"preferences": preferences.DEFAULTS}
    return {"preferences": preferences.read(request), "visitor": visitor}
