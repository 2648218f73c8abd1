"""The pages and the sockets."""

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter

from kingtut.wsgi import application as pages

# The consumers import models, so they come after `kingtut.wsgi` has set Django up.
# isort: split
from kingtut.routing import websocket_urlpatterns

application = ProtocolTypeRouter(
    {
        "http": WSGIMiddleware(pages, workers=2),  # type: ignore[arg-type]
        "websocket": URLRouter(websocket_urlpatterns),
    }
)
