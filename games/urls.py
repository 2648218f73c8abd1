from django.urls import path
from django.views.generic import RedirectView

from games.views import pages, plain, saving, table

app_name = "games"

urlpatterns = [
    path("", table.home, name="home"),
    path("play/", table.find, name="find"),
    path("play/<rules>/", table.play, name="play"),
    path("play/<rules>/<deal>/", table.play, name="play"),
    path("tuts-tomb/", RedirectView.as_view(url="/play/king-tut/", permanent=True)),
    path("rules/", pages.rules, name="rules"),
    path("settings/", pages.settings, name="settings"),
    path("games/<uuid:game_id>/", saving.save, name="save"),
    path("games/<uuid:game_id>/press/", plain.press, name="press"),
    path("player/", saving.player, name="player"),
    path("deals.json", saving.deals, name="deals"),
]
