"""A player without a browser: it speaks HTTP to a real server, as the outbox does."""

import json
import random
import re
import uuid
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode

from games.engine import KING_TUT, Command, Deal, History, Status, format_log
from tests.support.server import PATIENCE, Server

PASSWORD = "a long password for tests"
TODAY = datetime.now(UTC).date()
LONGEST_CASUAL_GAME = 80


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    text: str


class Player:
    """Every request carries `headers`, as if a proxy had added them."""

    def __init__(self, server: Server, headers: dict[str, str] | None = None) -> None:
        self.server, self.headers = server, headers or {}
        self.cookies = SimpleCookie()

    @property
    def credentials(self) -> dict[str, str]:
        cookies = {name: morsel.coded_value for name, morsel in self.cookies.items()}
        header = "; ".join(f"{name}={value}" for name, value in cookies.items())
        return {"Cookie": header, "X-CSRFToken": cookies.get("csrftoken", "")}

    def request(self, method: str, path: str, body: Any = None, **headers: str) -> Answer:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(HTTPConnection("127.0.0.1", self.server.port, PATIENCE)) as connection:
            connection.request(method, path, body, self.credentials | self.headers | headers)
            with connection.getresponse() as response:
                for cookie in response.headers.get_all("Set-Cookie", []):
                    self.cookies.load(cookie)
                text = response.read().decode(errors="replace")
                return Answer(response.status, response.headers, text)

    def get(self, path: str, **headers: str) -> Answer:
        return self.request("GET", path, None, **headers)

    def post(self, path: str, fields: dict[str, Any], **headers: str) -> Answer:
        if "csrftoken" not in self.cookies:
            self.get("/")
        form = "application/x-www-form-urlencoded"
        return self.request("POST", path, urlencode(fields, True), Content_Type=form, **headers)

    def save(self, game: uuid.UUID, log: str, deal: object = 1) -> Answer:
        fields = {"rules": "king-tut", "deal": deal, "log": log, "elapsed_ms": 1000}
        return self.post(f"/games/{game}/", fields | {"local_date": TODAY})

    def stored_log(self, game: uuid.UUID, deal: object = 1) -> str:
        """What the server holds for this game, as a page would show it."""
        page = self.get(f"/play/king-tut/{deal}/?game={game}").text
        return str(re.findall(r'data-log="([^"]*)"', page)[0])

    def log_in_as_admin(self) -> None:
        self.server.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
        self.server.manage("createsuperuser", "--no-input", "--username=admin", "--email=a@b.test")
        answer = self.post("/admin/login/", {"username": "admin", "password": PASSWORD})
        assert answer.status == 302, answer.text

    def todays_deal(self) -> int:
        return int(re.findall(r'data-deal="(\d+)"', self.get(f"/daily/{TODAY}/").text)[0])

    def winning_log(self, deal: object) -> str:
        solved = self.server.manage("solve", "--deal", deal, "--json")
        return " ".join(json.loads(solved.stdout)["moves"])


def rankings_socket(server: Server) -> str:
    return f"ws://127.0.0.1:{server.port}/ws/daily/{TODAY}/"


def casual_game(deal: int, chance: random.Random) -> list[str]:
    """The actions of somebody who takes any pair, and now and then thinks again."""
    history = History.replay(KING_TUT, Deal.numbered(deal))
    while history.position.status is Status.PLAYING and len(history.log) < LONGEST_CASUAL_GAME:
        if history.moves and chance.random() < 0.1:
            history = history.after(Command.UNDO)
        else:
            position = history.position
            history = history.after(chance.choice(position.removals() or position.legal_moves()))
    return format_log(history.log).split()
