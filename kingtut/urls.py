from django.contrib import admin
from django.urls import include, path

from kingtut import views

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("", include("kingtut.offline.urls")),
    path("", include("games.urls")),
    path("", include("games.review.urls")),
    path("", include("stats.urls")),
]

handler400 = "games.views.errors.bad_request"
handler403 = "games.views.errors.permission_denied"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
