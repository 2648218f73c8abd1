"""The share of traps avoided, which the worker counts when the statistics ask."""

import re

from games.models import Game
from games.solver.traps import traps_met
from stats.personal.traps import tasks
from tests.games.analysis.making import work
from tests.js.solver.games import game
from tests.stats.personal.browsers import SECOND_WIN
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN


def met(line):
    return traps_met(game(line.rules, int(line.deal), line.log))


def panel(browser, address="/stats/", **query):
    page = browser.get(address, query).text
    return " ".join(re.search(r'<section id="traps".*?</section>', page, re.DOTALL)[0].split())


def counted(browser, **query):
    panel(browser, **query)
    work()
    return panel(browser, **query)


def test_wins_and_losses_are_counted_once_the_page_asks(phone):
    phone.win(SECOND_WIN)
    phone.lose()
    work()
    assert "data-counting" in panel(phone)
    assert not Game.objects.exclude(traps=None)
    offered, avoided = map(sum, zip(met(SECOND_WIN), met(DEAD_END), strict=True))
    assert 0 < avoided == offered - 1
    shown = counted(phone)
    assert f"{avoided} of {offered}, in your last 2 games with traps." in shown
    assert "data-counting" not in shown
    assert panel(phone, "/stats/traps/") == shown
    assert panel(phone, rules=WIN.rules) == shown
    assert " hidden" in panel(phone, rules=PYRAMID_WIN.rules)


def test_a_game_that_is_played_on_is_counted_again(phone):
    lost = phone.lose()
    counted(phone)
    phone.play(DEAD_END._replace(log=f"{DEAD_END.log} undo"), lost)
    assert Game.objects.get().traps is None


def test_retries_unfinished_games_and_losses_on_a_deal_in_play_are_left_out(phone):
    lost = phone.lose()
    phone.win(PYRAMID_WIN, parent=lost)
    phone.play(DEAD_END, log="Kd")
    phone.play(WIN, log="Kh")
    assert " hidden" in counted(phone)


def test_the_trend_shows_a_player_getting_better(phone):
    phone.repeat(phone.lose(), 19)
    phone.repeat(phone.win(SECOND_WIN), 19)
    first, last = re.search(r"went from (\d+)%.* to (\d+)%", counted(phone)).groups()
    offered, avoided = met(DEAD_END)
    assert (int(first), int(last)) == (round(100 * avoided / offered), 100)


def test_many_visits_queue_one_count_and_only_the_latest_games_are_searched(phone, monkeypatch):
    monkeypatch.setattr(tasks, "LATEST", 7)
    phone.repeat(phone.lose(), 9)
    for _ in range(3):
        panel(phone)
    assert len(tasks.backend.waiting_results(tasks.count_traps.module_path)) == 1
    work()
    found = Game.objects.latest_first().values_list("traps", flat=True)
    assert [traps is not None for traps in found] == [True] * 7 + [False] * 3


def test_a_visitor_has_an_empty_panel(phone):
    assert " hidden" in panel(phone, "/stats/traps/")
