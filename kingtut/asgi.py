"""The pages and the sockets."""

import gc

from channels.routing import ProtocolTypeRouter, URLRouter

from kingtut.wsgi import application as pages

# These import models and settings, so they come after `kingtut.wsgi` has set Django up.
# isort: split
from kingtut.server.gateway import Gateway
from kingtut.server.routing import websocket_urlpatterns
from kingtut.server.sockets import guarded

application = ProtocolTypeRouter(
    {"http": Gateway(pages), "websocket": guarded(URLRouter(websocket_urlpatterns))}
)

# What is loaded by now lasts as long as the process, so no collection need walk it again.
gc.freeze()
