"""The share of traps avoided, which the worker counts when the statistics ask."""

import re

from games.models import Game
from games.solver.traps import traps_met
from stats.personal.traps import tasks
from tests.games.analysis.making import work
from tests.js.solver.games import game
from tests.stats.personal.browsers import SECOND_WIN
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN, Line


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


def test_unfinished_games_and_losses_on_a_deal_in_play_are_left_out(phone):
    phone.lose()
    phone.play(DEAD_END, log="Kd")
    phone.play(SECOND_WIN, log=SECOND_WIN.first(30))
    assert " hidden" in counted(phone)


def test_only_a_first_try_that_followed_no_hint_counts(phone):
    phone.win(SECOND_WIN, log=f"hint {SECOND_WIN.log}")
    phone.win(SECOND_WIN)
    assert " hidden" in counted(phone)
    phone.lose(log=f"{DEAD_END.log} hint undo")
    assert "in your one game with" in counted(phone)


def test_a_dead_end_counts_once_a_retry_has_won(phone):
    stuck = phone.play(SECOND_WIN, log=SECOND_WIN.first(30))
    phone.win(SECOND_WIN, parent=stuck)
    assert "in your one game with traps" in counted(phone)


def lose_on_deals(phone, numbers):
    for number in numbers:
        phone.lose(Line("king-tut", str(number), "draw"))


def test_the_trend_shows_a_player_getting_better(phone):
    lose_on_deals(phone, range(1, 41))
    for at, each in enumerate(Game.objects.order_by("ended_at")):
        Game.objects.filter(pk=each.pk).update(traps=4, traps_avoided=1 if at < 20 else 3)
    assert re.search(r"went from 25% .* to 75% ", panel(phone))
    assert "60 of 80, in your last 20 games" in panel(phone)


def test_many_visits_queue_one_count_and_only_the_latest_games_are_searched(phone, monkeypatch):
    monkeypatch.setattr(tasks, "LATEST", 7)
    lose_on_deals(phone, range(1, 11))
    for _ in range(3):
        panel(phone)
    assert len(tasks.backend.waiting_results(tasks.count_traps.module_path)) == 1
    work()
    found = Game.objects.latest_first().values_list("traps", flat=True)
    assert [traps is not None for traps in found] == [True] * 7 + [False] * 3


def test_a_count_waits_for_room_in_the_limit_on_searches(phone, settings):
    phone.lose()
    settings.RATE_LIMITS = {"solver-requests": 2}
    counted(phone)
    phone.win(SECOND_WIN)
    assert "data-counting" not in counted(phone)
    assert Game.objects.filter(traps=None).exists()


def test_a_visitor_has_an_empty_panel(phone):
    assert " hidden" in panel(phone, "/stats/traps/")
