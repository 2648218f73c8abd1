"""A careless person plays on three devices. The site must show and count what the model does."""

import json
import os
import random
import re
import uuid
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from html import unescape
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.utils import timezone
from hypothesis import Phase
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games import engine
from games.analysis.admin import players
from games.deals import pool
from games.models import Deal
from games.solver import solve
from tests.careless.devices import Plain, Scripted, client_of_the_player
from tests.careless.model import Game, Model
from tests.stats.daily.planting import line_on, plant
from tests.support.node import node_module

START = datetime(2031, 5, 14, 12, tzinfo=UTC)
DAYS = [START.date() + timedelta(days=count) for count in range(4)]
RULES = ["king-tut", "king-tut-draw-1"]
DEALS = ["28", "15", "1"]
deals = st.sampled_from(DEALS)
picks = st.integers(0, 7)
moves_next = st.sampled_from([0, 1, 99])


def moves_in(log):
    return [action for action in log.split() if action != "hint"]


def replayed(game):
    rules, deal = engine.Rules.named(game.rules), engine.Deal.parse(game.deal)
    return engine.History.replay(rules, deal, engine.parse_log(game.log))


class CarelessPlayer(RuleBasedStateMachine):
    def __init__(self, js, clock, lines):
        super().__init__()
        self.js, self.clock, self.lines = js, clock, lines
        self.savepoint = transaction.savepoint()
        self.model = Model()
        self.devices = [Scripted(js, "phone"), Scripted(js, "laptop"), Plain()]
        self.used, self.visited = set(), defaultdict(dict)
        dailies = {str(day): {"rules": "king-tut", "deal": line_on(day).deal} for day in DAYS}
        js("reset", pool.feed(), dailies)
        self.set_clock(START)

    def teardown(self):
        try:
            if hasattr(self, "device"):
                self.the_figures_are_the_models()
        finally:
            transaction.savepoint_rollback(self.savepoint)

    def set_clock(self, moment):
        self.clock["now"] = moment
        self.js("setClock", moment.isoformat())

    @invariant()
    def time_passes(self):
        self.set_clock(self.clock["now"] + timedelta(minutes=1))

    def expect(self, game):
        shown = self.device.shown()
        old = game.replaces
        assert (shown.id, moves_in(shown.log)) == (game.id, moves_in(game.log))
        assert shown.way_back == (old.id if old and not old.won else None)
        self.game = game
        self.visited[self.device][game] = self.device.address

    def expect_new(self, *, own, replaces=None, retried=None):
        shown = self.device.shown()
        assert shown.id not in self.model.games
        family = retried.family if retried else shown.id
        log = " ".join(map(str, replayed(retried).moves[:1])) if retried else ""
        facts = shown.id, shown.rules, shown.deal, shown.daily, family, own
        game = self.model.games[shown.id] = Game(*facts, replaces, retried, log)
        self.expect(game)

    def expect_resumed(self, going, *, own):
        """That game. If there is none, an unplayed one, which may have been here before."""
        seen = self.model.games.get(self.device.shown().id)
        if going or (seen and not seen.played):
            self.expect(going or seen)
        else:
            self.expect_new(own=own)

    def expect_play(self, rules):
        self.expect_resumed(self.model.behind_play(rules), own=True)
        assert (self.game.rules, self.game.daily, self.device.rules) == (rules, False, rules)

    def expect_deal(self, cards):
        self.expect_resumed(self.model.try_at(cards), own=False)
        assert self.game.cards == cards

    @initialize(which=st.integers(0, 2))
    def sit_down(self, which):
        self.device = self.devices[which]
        self.used.add(self.device)
        self.follow_play()

    @precondition(lambda self: not self.game.won)
    @rule(count=st.sampled_from([1, 1, 99]))
    def play(self, count):
        self.move(1)
        if count > 1 and not self.game.won:
            self.time_passes()
            self.move(count)

    def move(self, count):
        """Along the winning line, after undoing whatever has left it."""
        standing, line = list(map(str, replayed(self.game).moves)), self.lines[self.game.cards]
        kept = max(at for at in range(len(standing) + 1) if standing[:at] == line[:at])
        self.act([*["undo"] * (len(standing) - kept), *line[kept:]][:count])

    def act(self, actions):
        self.device.play(actions)
        log = " ".join(moves_in(self.game.log) + actions)
        status = replayed(self.game).after(*engine.parse_log(" ".join(actions))).position.status
        self.model.move(self.game, log, str(status))
        self.expect(self.game)

    @precondition(lambda self: self.game.status == "playing")
    @rule(seed=picks)
    def play_without_a_thought(self, seed):
        """Most often to a dead end."""
        self.move(1)
        self.time_passes()
        position, chance, moves = replayed(self.game).position, random.Random(seed), []
        while position.status is engine.Status.PLAYING:
            offered = position.legal_moves()
            moves.append(chance.choice([move for move in offered if move.cards] or offered))
            position = position.after(moves[-1])
        if moves:
            self.act(list(map(str, moves)))

    @rule(button=st.sampled_from(["new", "restart"]), count=moves_next)
    def replace_the_game(self, button, count):
        old, chosen = self.game, self.device.rules
        self.device.press(button)
        replaces = old if old.played else old.replaces or old.retried
        own, shown = button == "new" or old.own, self.device.shown()
        going = self.model.try_at((shown.rules, shown.deal))
        if going and isinstance(self.device, Plain):
            # The page is that of any other try at the deal, which offers the way back to this one.
            own = own or going.own
            replaces = replaces if replaces and not replaces.won else going
        self.expect_new(own=own, replaces=replaces)
        assert self.game.rules == (chosen if button == "new" and old.daily else old.rules)
        assert button == "new" or self.game.deal == old.deal
        if self.game.cards in self.model.helped_deals and self.used != {self.device}:
            # A script deals without the server, so it has yet to hear of another device's help.
            self.reload()
        self.play_on(count)

    def play_on(self, count):
        if count and not self.game.won:
            self.time_passes()
            self.play(count)

    @precondition(lambda self: self.device.shown().way_back)
    @rule()
    def take_the_way_back(self):
        self.device.press("back")
        self.expect(self.game.replaces)

    @rule(rules=st.sampled_from(RULES))
    def use_the_chooser(self, rules):
        named = self.device.choose_rules(rules)
        self.expect_play(rules)
        if self.used == {self.device} or isinstance(self.device, Plain):
            assert named == (self.game.id if self.game.played else None)

    @rule()
    def follow_play(self):
        rules = self.device.rules
        self.device.open("/play/")
        self.expect_play(rules)

    @rule(count=moves_next)
    def open_the_daily(self, count):
        self.device.open("/daily/")
        self.expect_deal(("king-tut", line_on(self.clock["now"].date()).deal))
        self.play_on(count)

    @rule(rules=st.sampled_from(RULES), deal=deals, typed=st.booleans(), count=moves_next)
    def open_a_deal(self, rules, deal, typed, count):
        chosen = self.device.rules
        if typed:
            self.device.type_deal(rules, deal)
        else:
            self.device.open(f"/play/{rules}/{deal}/")
        self.expect_deal((rules, deal))
        interrupts = self.model.own_game(chosen) and not self.game.own
        assert self.device.rules == (chosen if interrupts else rules)
        self.play_on(count)

    @precondition(lambda self: self.game.played and self.game.status != "playing")
    @rule(count=moves_next)
    def make_a_challenge_and_try_again(self, count):
        self.connect()
        cards = self.game.cards
        results = self.device.client.post("/challenge/", {"game": self.game.id}, follow=True)
        link = unescape(re.search(r'href="([^"]*\?challenge=[^"]*)"', results.text)[1])
        going = self.model.try_at(cards)
        self.device.open(link)
        if "game=new" in link:
            self.expect_new(own=bool(going and going.own), replaces=going)
        else:
            self.expect_deal(cards)
        self.play_on(count)

    @precondition(lambda self: self.model.played)
    @rule(kind=st.sampled_from(["json", "csv"]))
    def import_their_own_export(self, kind):
        self.connect()
        self.upload(self.device.client.get(f"/stats/export.{kind}").getvalue())

    @rule(deal=deals)
    def import_a_win_from_long_ago(self, deal):
        self.connect()
        name, line = str(uuid.UUID(int=len(self.model.games))), self.lines["king-tut", deal]
        game = self.model.games[name] = Game(name, "king-tut", deal, False, name, own=True)
        self.model.import_earliest_win(game)
        when = (START - timedelta(days=len(self.model.games))).isoformat()
        fields = {"id": name, "rules": game.rules, "deal": deal, "log": " ".join(line)}
        fields |= {"started_at": when, "ended_at": when, "given_up_at": None}
        self.upload(json.dumps({"version": 1, "games": [fields]}).encode())

    def upload(self, content):
        file = SimpleUploadedFile("games", content)
        assert self.device.client.post("/stats/import/", {"file": file}).status_code == 302

    @precondition(lambda self: self.game.status == "playing")
    @rule()
    def take_a_hint(self):
        self.device.press("hint")
        self.model.helped_deals.add(self.game.cards)
        self.expect(self.game)

    @precondition(lambda self: self.game.played and isinstance(self.device, Scripted))
    @rule(retry=st.booleans())
    def review(self, retry):
        self.device.press("review")
        self.model.helped_deals.add(self.game.cards)
        if retry:
            self.device.press("retry")
            self.expect_new(own=self.game.own, retried=self.game)

    @rule()
    def reload(self):
        self.device.open(self.device.address)
        self.expect(self.game)

    @rule(which=picks, count=moves_next)
    def go_back_to_a_page(self, which, count):
        """Like Resume in the history, for a game that has been played."""
        pages = [page for page in self.visited[self.device].items() if page[0].played]
        if pages:
            game, address = pages[which % len(pages)]
            self.device.open(address)
            self.expect(game)
            self.play_on(count)

    @rule(which=st.integers(1, 2))
    def pick_up_another_device(self, which):
        self.connect()
        self.device = self.devices[(self.devices.index(self.device) + which) % 3]
        self.used.add(self.device)
        self.follow_play()

    @precondition(lambda self: self.used == {self.device} and isinstance(self.device, Scripted))
    @rule()
    def lose_the_network(self):
        """Only while there is one device, as offline it could not know what another had done."""
        self.device.online = False

    def connect(self):
        if not self.device.online:
            self.device.online = True
            self.device.send()

    @precondition(lambda self: self.clock["now"].date() < DAYS[-1])
    @rule()
    def midnight(self):
        self.set_clock(self.clock["now"] + timedelta(days=1))

    @rule()
    def the_figures_are_the_models(self):
        self.connect()
        counts = self.model.counts()
        if not counts["played"]:
            return
        tally = client_of_the_player().get("/stats/").context["tally"]
        assert {name: getattr(tally, name) for name in counts} == counts
        fared = [
            players.on_deal(deal) for deal in Deal.objects.filter(games__played=True).distinct()
        ]
        assert sum(deal["games"] for deal in fared) == counts["played"]
        assert sum(deal["won"] for deal in fared) == counts["unhelped_wins"]
        decided = self.model.finished_after_unhelped_play()
        assert sum(deal["decided"] for deal in fared) == len(decided)


@pytest.fixture
def lines(db):
    """A pool of three deals a rule set and four dailies, with a way to win each."""
    Deal.objects.pool().update(shelf="")
    found = {}
    for rules in RULES:
        for number in map(int, DEALS):
            known = {"number": number, "level": "easy", "careless": 1, "shelf": "pool"}
            Deal.objects.update_or_create(rules=rules, code=str(number), defaults=known)
            solved = solve(
                engine.Position.opening(engine.Rules.named(rules), engine.Deal.numbered(number))
            )
            found[rules, str(number)] = list(map(str, solved.moves))
    for day in DAYS:
        plant(day)
        found["king-tut", line_on(day).deal] = line_on(day).moves
    return found


@pytest.mark.slow
def test_the_table_and_the_statistics_follow_the_model(lines, monkeypatch, settings):
    settings.RATE_LIMITS = {"all": 0}
    clock = {}
    monkeypatch.setattr(timezone, "now", lambda: clock["now"])
    monkeypatch.setenv("TZ", "UTC")
    with node_module(Path(__file__).with_name("browser.js")) as js:
        budget = hypothesis_settings(
            max_examples=500 if os.environ.get("THOROUGH") else 30,
            stateful_step_count=30,
            # Explaining a failure traces every line of every request, and takes far too long.
            phases=[Phase.generate, Phase.shrink],
            report_multiple_bugs=False,
        )
        run_state_machine_as_test(lambda: CarelessPlayer(js, clock, lines), settings=budget)
