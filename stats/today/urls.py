from django.urls import path

from stats.today import feeds, views

app_name = "today"

urlpatterns = [
    path("", views.page, name="page"),
    path("<day>/", views.page, name="page"),
    path("<day>/deals.json", feeds.deals, name="deals"),
    path("<day>/tries.json", feeds.tries, name="tries"),
]
