from django.urls import path

from stats.daily import views

app_name = "daily"

urlpatterns = [
    path("", views.table, name="table"),
    path("rankings/", views.rankings, name="rankings"),
    path("<day>/", views.table, name="table"),
    path("<day>/rankings/", views.rankings, name="rankings"),
    path("<day>/rankings/live/", views.live, name="live"),
    path("<day>/deals.json", views.feed, name="feed"),
    path("<day>/result.json", views.result, name="result"),
]
