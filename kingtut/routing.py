"""The addresses of the sockets, as `urls` has those of the pages."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import path

# Open to every player, so they skip the cost of looking up a session.
public: list[Any] = []

# These find `scope["user"]`.
staff: list[Any] = []

websocket_urlpatterns = [*public, path("", AuthMiddlewareStack(URLRouter(staff)))]
