"""Three devices beside the model, and the checks that they agree with it."""

from collections import defaultdict
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from games import engine
from games.analysis.admin import players
from games.deals import pool
from games.models import Deal
from tests.careless.deals import DAYS, START
from tests.careless.devices import Plain, Scripted, client_of_the_player
from tests.careless.model import Game, Model
from tests.stats.daily.planting import line_on


def moves_in(log):
    return [action for action in log.split() if action != "hint"]


def replayed(game):
    rules, deal = engine.Rules.named(game.rules), engine.Deal.parse(game.deal)
    return engine.History.replay(rules, deal, engine.parse_log(game.log))


class Sitting(RuleBasedStateMachine):
    """Once the player has sat down, `device` is the one in hand, and `game` is on its table."""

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

    def upload(self, content):
        file = SimpleUploadedFile("games", content)
        assert self.device.client.post("/stats/import/", {"file": file}).status_code == 302

    def connect(self):
        if not self.device.online:
            self.device.online = True
            self.device.send()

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
