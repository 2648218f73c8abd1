"""Everything that a careless person may do. Hypothesis chooses the order."""

import json
import random
import re
import uuid
from datetime import timedelta
from html import unescape

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from games import engine
from tests.careless.deals import DAYS, DEALS, RULES, START
from tests.careless.devices import Plain, Scripted
from tests.careless.model import Game
from tests.careless.sitting import Sitting, replayed
from tests.stats.daily.planting import line_on

deals = st.sampled_from(DEALS)
picks = st.integers(0, 7)
moves_next = st.sampled_from([0, 1, 99])


class CarelessPlayer(Sitting):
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

    @precondition(lambda self: self.clock["now"].date() < DAYS[-1])
    @rule()
    def midnight(self):
        self.set_clock(self.clock["now"] + timedelta(days=1))
