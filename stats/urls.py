from django.urls import include, path

urlpatterns = [
    path("stats/", include("stats.personal.urls")),
]
