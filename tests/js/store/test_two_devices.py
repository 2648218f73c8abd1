"""Two devices play the same games while requests are lost, repeated and reordered.

The server may be put back to an earlier state, as a restore does.
"""

import json
import uuid

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.test import Client
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games.engine import KING_TUT, Deal, History, parse_log
from games.models import Game
from games.players.identity import COOKIE
from games.table.table import lay_table

TABS = ("a1", "a2", "b1")
tabs, picks = st.sampled_from(TABS), st.integers(0, 5)
STARTED = "2024-01-01T00:00:00Z"


def pick(items, number):
    return items[number % len(items)]


def begins_with(log, start):
    return log.split()[: len(start.split())] == start.split()


class Devices(RuleBasedStateMachine):
    def __init__(self, js):
        super().__init__()
        self.js, self.client = js, Client()
        self.client.cookies[COOKIE] = "1" * 64
        Game.objects.all().delete()
        js("reset")
        for tab in TABS:
            js("load", tab)
        self.ids = (str(uuid.UUID(int=number)) for number in range(1, 1000))
        self.branches, self.stored, self.sent, self.answers = set(), {}, [], {}

    def post(self, request):
        response = self.client.post(f"/games/{request['game']}/", request["fields"])
        assert response.status_code in (200, 409), response.text
        return response.status_code, dict(response.headers), response.text

    def reach_the_server(self, request):
        self.sent.append(request)
        self.answers[request["number"]] = self.post(request)

    def drain(self):
        for _ in range(200):
            if not (requests := self.js("inFlight")):
                return
            self.js("answer", requests[0]["number"], *self.post(requests[0]))
        raise AssertionError("The outboxes never fall quiet")

    @initialize()
    def share_a_game(self):
        self.start("a1")
        self.drain()
        self.fetch("b1", 0)
        self.back_up()

    @rule(tab=tabs)
    def start(self, tab):
        fields = {"rules": "king-tut", "deal": "28", "log": "", "startedAt": STARTED}
        self.append(tab, fields | {"id": next(self.ids), "elapsedMs": 0}, "draw")

    @rule(tab=tabs, which=picks, choice=picks)
    def play(self, tab, which, choice):
        game = pick(self.js("games", tab), which)
        history = History.replay(KING_TUT, Deal.numbered(28), parse_log(game["log"]))
        actions = [*history.position.legal_moves(), *(["undo"] if history.moves else [])]
        self.append(tab, game, pick(actions, choice))

    @rule(choice=picks)
    def play_on_both(self, choice):
        self.play("a1", 0, choice)
        self.play("b1", 0, choice + 1)

    def append(self, tab, game, action):
        log = f"{game['log']} {action}".strip()
        changes = {"log": log, "elapsedMs": game["elapsedMs"] + 1, "touchedAt": 0, "unsent": True}
        self.js("put", tab, game | changes)
        self.branches.add((game["id"], log))
        self.js("wake", tab)

    @rule(tab=tabs, which=picks)
    def fetch(self, tab, which):
        """A page arrives with the server's copy of a game on it."""
        game = pick(Game.objects.order_by("pk"), which)
        record = lay_table(game.player, game.uuid, game.replay(), game).record()
        self.js("adopt", tab, json.loads(DjangoJSONEncoder().encode(record | {"touchedAt": 0})))

    @precondition(lambda self: self.js("inFlight"))
    @rule(which=picks)
    def deliver(self, which):
        """The answer stays on its way, and goes stale while other things happen."""
        self.reach_the_server(pick(self.js("inFlight"), which))

    @precondition(lambda self: self.js("inFlight"))
    @rule(which=picks)
    def answer(self, which):
        request = pick(self.js("inFlight"), which)
        if request["number"] not in self.answers:
            self.reach_the_server(request)
        self.js("answer", request["number"], *self.answers[request["number"]])

    @precondition(lambda self: self.js("inFlight"))
    @rule(which=picks)
    def time_out(self, which):
        """The request may yet arrive."""
        request = pick(self.js("inFlight"), which)
        self.sent.append(request)
        self.js("answer", request["number"], 0)

    @precondition(lambda self: self.sent)
    @rule(which=picks)
    def repeat(self, which):
        self.post(pick(self.sent, which))

    @rule(tab=tabs)
    def reload(self, tab):
        self.js("load", tab)
        self.js("wake", tab)

    @rule()
    def back_up(self):
        self.backup = list(Game.objects.all())

    @rule()
    def restore(self):
        """A stopped server answers nothing that it had been asked."""
        for request in self.js("inFlight"):
            self.js("answer", request["number"], 0)
        Game.objects.all().delete()
        Game.objects.bulk_create(self.backup)
        self.stored = {}

    @rule(tab=tabs)
    def visit(self, tab):
        answer = self.client.post("/player/check/", {"games": self.js("summaries", tab)})
        self.js("hearMissing", tab, answer.json())
        self.js("wake", tab)

    @rule()
    def wait(self):
        self.js("wait", 30_000)

    @invariant()
    def stored_logs_only_grow(self):
        logs = {str(id): log for id, log in Game.objects.values_list("uuid", "log")}
        for game, before in self.stored.items():
            assert begins_with(logs[game], before)
        self.stored = logs

    @invariant()
    def each_tab_has_one_request_out_at_most(self):
        senders = [request["tab"] for request in self.js("inFlight")]
        assert len(senders) == len(set(senders))

    def teardown(self):
        """Once the network is mended, every branch is there, and nothing that was not played."""
        for tab in TABS:
            self.js("wake", tab)
        self.drain()
        for tab in TABS:
            self.visit(tab)
            self.drain()
        self.stored_logs_only_grow()
        assert [game for tab in TABS for game in self.js("records", tab, "waiting")] == []
        games = list(Game.objects.all())
        families = {str(game.uuid): game.family for game in games}
        for game_id, log in self.branches:
            family = (game for game in games if game.family == families[game_id])
            assert any(begins_with(game.log, log) for game in family), f"{log} is gone"
        assert {game.log for game in games} <= {log for _, log in self.branches}
        for fork in (game for game in games if game.parent):
            assert not begins_with(self.stored[str(fork.parent)], fork.log), "A needless fork"


@pytest.mark.django_db
def test_logs_only_grow_and_no_branch_disappears(node):
    budget = settings(max_examples=15, stateful_step_count=40)
    run_state_machine_as_test(lambda: Devices(node), settings=budget)
