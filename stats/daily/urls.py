from django.urls import include, path, re_path

from games.deals.dailies import Kind
from stats.daily.views import rankings, table

app_name = "daily"

KIND = rf"(?P<kind>{'|'.join(Kind)})"
DAY = r"(?P<day>[^/]+)"

one_daily = [
    path("", table.page, name="table"),
    path("rankings/", rankings.page, name="rankings"),
    path("rankings/live/", rankings.live, name="live"),
]

# An address with no date is today's, and one with no kind is King Tut's.
urlpatterns = [
    path("", include(one_daily)),
    re_path(rf"^{KIND}/", include(one_daily)),
    re_path(rf"^{DAY}/", include(one_daily)),
    re_path(rf"^{DAY}/{KIND}/", include(one_daily)),
]
