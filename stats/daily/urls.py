from django.urls import path

from stats.daily.views import rankings, table

app_name = "daily"

urlpatterns = [
    path("", table.page, name="table"),
    path("rankings/", rankings.page, name="rankings"),
    path("name/", rankings.name, name="name"),
    path("<day>/", table.page, name="table"),
    path("<day>/rankings/", rankings.page, name="rankings"),
    path("<day>/rankings/live/", rankings.live, name="live"),
    path("<day>/deals.json", table.deals, name="feed"),
    path("<day>/result.json", table.result, name="result"),
]
