from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from kingtut import crawling, i18n
from kingtut.server import health

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("jsi18n/<release>.js", i18n.javascript_catalog, name="javascript-catalog"),
    path("robots.txt", crawling.robots),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": crawling.Pages}}, name="sitemap"),
    path("admin/", include("kingtut.home.urls")),
    path("admin/", admin.site.urls),
    path("", include("kingtut.offline.urls")),
    path("", include("games.urls")),
    path("", include("games.analysis.urls")),
    path("", include("stats.urls")),
]

handler400 = "games.web.errors.bad_request"
handler403 = "games.web.errors.permission_denied"
handler404 = "games.web.errors.not_found"
handler500 = "games.web.errors.server_error"
