from channels.sessions import CookieMiddleware
from django.urls import path

from stats.circles.consumers import ChallengeConsumer, CircleConsumer

public = [
    path("ws/circles/<int:pk>/<day>/", CookieMiddleware(CircleConsumer.as_asgi())),
    path("ws/challenge/<slug:code>/", CookieMiddleware(ChallengeConsumer.as_asgi())),
]
