"""The addresses of the sockets, as `urls` has those of the pages."""

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from games.analysis.routing import staff
from stats.circles import routing as circles
from stats.daily import routing as daily

public = [*daily.public, *circles.public]
unknown = re_path("", WebsocketDenier.as_asgi())

# Public sockets come first, and so skip the cost of looking up a session.
websocket_urlpatterns = [*public, re_path("", AuthMiddlewareStack(URLRouter([*staff, unknown])))]
