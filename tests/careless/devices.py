"""One player's devices. Each shows a table, and has the same buttons."""

import json
import re
from typing import NamedTuple

from django.test import Client

from games.models import Player
from games.players import preferences
from games.players.identity import COOKIE
from games.table import addresses
from tests.games.calls import board, form, has_way_back, press


class Shown(NamedTuple):
    id: str
    rules: str
    deal: str
    log: str
    daily: bool
    way_back: str | None


def client_of_the_player():
    client = Client()
    client.cookies[COOKIE] = "1" * 64
    return client


class Scripted:
    """The browser's own modules, in Node."""

    def __init__(self, js, name):
        self.js, self.name, self.client = js, name, client_of_the_player()
        self.online, self.rules = True, "king-tut"

    def do(self, action, *arguments):
        self.js(action, self.name, *arguments)
        shown = self.js("shown", self.name)
        self.rules = self.rules if shown["away"] else shown["rules"]
        self.js("setRules", self.name, self.rules)
        settings = {"rules": self.rules}
        self.client.cookies[preferences.COOKIE] = "&".join(map("=".join, settings.items()))
        self.send()

    def send(self):
        while self.online and (request := self.js("request", self.name)):
            response = self.client.post(f"/games/{request[0]}/", request[1])
            assert response.status_code == 200, response.text
            self.js("answer", self.name, 200, response.text)

    def open(self, address):
        served = None
        if self.online:
            page = self.client.get(address, follow=True)
            address = page.wsgi_request.get_full_path()
            served = json.loads(re.search(r'id="served-game"[^>]*>(.*?)</script>', page.text)[1])
        self.do("load", address, served, self.rules)

    def shown(self):
        game = self.js("shown", self.name)
        self.address = game["address"]
        daily = bool(game["daily"])
        return Shown(game["id"], game["rules"], game["deal"], game["log"], daily, game["wayBack"])

    def play(self, moves):
        self.do("play", moves)

    def press(self, button):
        if button == "new":
            shown = self.shown()
            self.do("newGame", self.rules if shown.daily else shown.rules)
        else:
            self.do({"back": "goBack"}.get(button, button))

    def choose_rules(self, rules):
        """Gives the game that the chooser named, of those that this device holds."""
        named = self.js("named", self.name, rules)
        self.js("setRules", self.name, rules)
        self.rules = rules
        self.turn_to(rules)
        return named

    def type_deal(self, rules, deal):
        self.turn_to(f"{rules}/{deal}")

    def turn_to(self, path):
        served = self.client.get(f"/games/last/{path}/").json()["game"] if self.online else None
        self.do("turnTo", path, served)


class Plain:
    """A browser without JavaScript."""

    online = True

    def __init__(self):
        self.client, self.rules = client_of_the_player(), "king-tut"

    def open(self, address):
        self.arrive(self.client.get(address, follow=True))

    def arrive(self, page):
        self.page, self.address = page, page.context["table"].link
        if not page.context["table"].leads_to_play:
            self.rules = self.shown().rules

    def shown(self):
        data = board(self.page)
        way_back = form(self.page)[1]["replaces"] if has_way_back(self.page) else None
        daily = bool(self.page.context["table"].daily)
        return Shown(data["game"], data["rules"], data["deal"], data["log"], daily, way_back)

    def play(self, moves):
        """Only the last move is pressed. The form would have carried the others, one by one."""
        *earlier, last = moves
        if earlier and not self.shown().log.replace("hint", "").strip():
            self.play([earlier.pop(0)])
        log = " ".join([self.shown().log, *earlier]).strip()
        *picked, card = last.split("+")
        controls = {"draw": "stock", "recycle": "stock", "undo": "undo"}
        button = {"do": controls[last]} if last in controls else {"card": card}
        self.arrive(press(self.client, self.page, log=log, pick="".join(picked), **button))

    def press(self, button):
        self.arrive(press(self.client, self.page, do=button, warned="1"))

    def choose_rules(self, rules):
        """Gives the game that the chooser named."""
        named = addresses.in_progress(Player.objects.first()).get(rules)
        self.open(f"/play/{rules}/")
        return named and str(named.uuid)

    def type_deal(self, rules, deal):
        self.open(f"/play/?rules={rules}&deal={deal}")
