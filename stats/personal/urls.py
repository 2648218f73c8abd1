from django.urls import path

from games.players.context import same_for_everyone
from stats.personal.views import devices, exports, imports, pages, progress

app_name = "personal"

urlpatterns = [
    path("", pages.overview, name="overview"),
    path("history/", pages.games, name="history"),
    path("traps/", pages.traps, name="traps"),
    path("offline/", same_for_everyone(pages.offline), name="offline"),
    path("progress/", progress.progress, name="progress"),
    path("export.json", exports.export_json, name="export-json"),
    path("export.csv", exports.export_csv, name="export-csv"),
    path("import/", imports.import_file, name="import"),
    path("imports/", imports.progress, name="imports"),
    path("imports/<int:pk>/remove/", imports.remove, name="remove-import"),
    path("link/", devices.link, name="link"),
    path("link/code/", devices.code, name="code"),
    path("link/status/", devices.status, name="status"),
    path("unlink/", devices.unlink, name="unlink"),
    path("erase/", devices.erase, name="erase"),
]
