from django.urls import path

from games.players.context import same_for_everyone
from stats.personal.views import devices, files, pages

app_name = "personal"

urlpatterns = [
    path("", pages.overview, name="overview"),
    path("history/", pages.games, name="history"),
    path("offline/", same_for_everyone(pages.offline), name="offline"),
    path("export.json", files.export_json, name="export-json"),
    path("export.csv", files.export_csv, name="export-csv"),
    path("import/", files.import_file, name="import"),
    path("link/", devices.link, name="link"),
    path("link/code/", devices.code, name="code"),
    path("link/status/", devices.status, name="status"),
    path("unlink/", devices.unlink, name="unlink"),
    path("erase/", devices.erase, name="erase"),
]
