"""The addresses of the sockets, as `urls` has those of the pages."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from games.review import routing as review
from stats import routing as stats

# Open to every player, so they skip the cost of looking up a session.
public: list[Any] = [*stats.public]

# These find `scope["user"]`.
staff: list[Any] = [*review.staff]

unknown = re_path("", WebsocketDenier.as_asgi())
websocket_urlpatterns = [*public, re_path("", AuthMiddlewareStack(URLRouter([*staff, unknown])))]
