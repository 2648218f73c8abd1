"""A browser without scripts, which plays through the public routes and reads the page."""

import re
import uuid
from datetime import UTC, datetime, timedelta
from itertools import count

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.players.identity import visitor
from tests.support.lines import DEAD_END, WIN

LONG_AGO = datetime(2024, 3, 1, 9, tzinfo=UTC)
_hours = count()


class Browser(Client):
    def play(self, line, game=None, **fields):
        """Posts a game, an hour after the last one unless told otherwise, and returns its id."""
        game = game or str(uuid.uuid4())
        moment = LONG_AGO + timedelta(hours=next(_hours))
        times = {"elapsed_ms": 60_000, "started_at": moment, "ended_at": moment}
        response = self.post(f"/games/{game}/", line._asdict() | times | fields)
        assert response.status_code == 200, response.text
        return game

    def win(self, line=WIN, **fields):
        return self.play(line, **fields)

    def lose(self, line=DEAD_END, **fields):
        return self.play(line, moved_on="1", **fields)

    @property
    def player(self):
        return visitor(self.get("/player/").wsgi_request).player

    def figures(self, *names, rules=""):
        page = self.get("/stats/", {"rules": rules}).text
        shown = dict(re.findall(r'data-figure="([a-z-]+)">([^<]*)', page))
        return tuple(shown[name] for name in names) if names else shown

    def games(self):
        return self.get("/stats/export.json").json()["games"]

    def upload(self, data):
        file = SimpleUploadedFile("games", data if isinstance(data, bytes) else data.encode())
        return self.post("/stats/import/", {"file": file}, follow=True)

    def show_code(self):
        return re.search(r'id="link-code"[^>]*>([^<]+)', self.post("/stats/link/code/").text)[1]

    def enter(self, code):
        return self.post("/stats/link/", {"code": code}, follow=True)
