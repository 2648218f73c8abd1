"""A careless person plays on three devices. The site must show and count what the model does."""

import os
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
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
picks = st.integers(0, 7)
moves_next = st.sampled_from([0, 1, 99])


def moves_in(log):
    return [action for action in log.split() if action != "hint"]


class CarelessPlayer(RuleBasedStateMachine):
    def __init__(self, js, clock, lines):
        super().__init__()
        self.js, self.clock, self.lines = js, clock, lines
        self.savepoint = transaction.savepoint()
        self.model = Model()
        self.devices = [Scripted(js, "phone"), Scripted(js, "laptop"), Plain()]
        self.used, self.visited = set(), defaultdict(dict)
        dailies = {str(day): {"deal": line_on(day).deal} for day in DAYS}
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

    def expect_new(self, replaces=None, retried=None):
        shown = self.device.shown()
        assert shown.id not in self.model.games
        family = retried.family if retried else shown.id
        log = " ".join(moves_in(retried.log)[:1]) if retried else ""
        game = Game(shown.id, shown.rules, shown.deal, shown.daily, family, replaces, retried, log)
        self.model.games[game.id] = game
        self.expect(game)

    def expect_in_progress(self, belongs):
        """That game, or an unplayed one: with a way back to it, if it stands in its place."""
        wanted = self.model.in_progress(belongs)
        shown = self.model.games.get(self.device.shown().id)
        if shown and not shown.played and wanted in (None, shown.replaces, shown.retried):
            self.expect(shown)
        elif wanted:
            self.expect(wanted)
        else:
            self.expect_new()
        assert belongs(self.game)

    def expect_casual(self, rules):
        self.expect_in_progress(lambda game: game.rules == rules and not game.daily)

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
        done = moves_in(self.game.log)
        line = self.lines[self.game.rules, self.game.deal]
        moves = line[len(done) :][:count]
        self.device.play(moves)
        self.model.move(self.game, " ".join(done + moves), wins=done + moves == line)
        self.expect(self.game)

    @rule(button=st.sampled_from(["new", "restart"]), count=moves_next)
    def replace_the_game(self, button, count):
        old = self.game
        self.device.press(button)
        self.expect_new(replaces=old if old.played else old.replaces or old.retried)
        assert self.game.rules == (self.device.rules if button == "new" else old.rules)
        assert button == "new" or self.game.deal == old.deal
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

    @rule()
    def change_the_rules(self):
        rules = next(name for name in RULES if name != self.device.rules)
        self.device.choose_rules(rules)
        self.expect_casual(rules)

    @rule()
    def follow_play(self):
        rules = self.device.rules
        self.device.open("/play/")
        self.expect_casual(rules)

    @rule()
    def open_the_daily(self):
        self.device.open("/daily/")
        deal = line_on(self.clock["now"].date()).deal
        self.expect_in_progress(lambda game: game.deal == deal)

    @precondition(lambda self: not self.game.won)
    @rule()
    def take_a_hint(self):
        self.device.press("hint")
        self.model.helped_deals.add((self.game.rules, self.game.deal))
        self.expect(self.game)

    @precondition(lambda self: self.game.played and isinstance(self.device, Scripted))
    @rule(retry=st.booleans())
    def review(self, retry):
        self.device.press("review")
        self.model.helped_deals.add((self.game.rules, self.game.deal))
        if retry:
            self.device.press("retry")
            self.expect_new(retried=self.game)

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
        assert sum(deal["won"] for deal in fared) == counts["unaided_wins"]
        decided = self.model.finished_after_unaided_play()
        assert sum(deal["decided"] for deal in fared) == len(decided)


@pytest.fixture
def lines(db):
    """A pool of three deals a rule set and four dailies, with a way to win each."""
    Deal.objects.pool().update(shelf="")
    found = {}
    for rules in RULES:
        for number in (28, 15, 1):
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
