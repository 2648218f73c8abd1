from django.urls import include, path

urlpatterns = [
    path("today/", include("stats.today.urls")),
    path("daily/", include("stats.daily.urls")),
    path("", include("stats.circles.urls")),
    path("stats/", include("stats.personal.urls")),
]
