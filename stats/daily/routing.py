from channels.sessions import CookieMiddleware
from django.urls import path

from stats.daily.consumers import RankingsConsumer

public = [path("ws/daily/<day>/", CookieMiddleware(RankingsConsumer.as_asgi()))]
