from channels.sessions import CookieMiddleware
from django.urls import re_path

from games.deals.dailies import Kind
from stats.daily.consumers import RankingsConsumer

public = [
    re_path(
        rf"^ws/daily/(?P<day>[^/]+)/(?:(?P<kind>{'|'.join(Kind)})/)?$",
        CookieMiddleware(RankingsConsumer.as_asgi()),
    )
]
