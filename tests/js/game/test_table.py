"""The table's policies: what two tabs may do to a game, what a slip costs, and what is timed."""

from pathlib import Path

import pytest

from tests.support.lines import DEAD_END, WIN
from tests.support.node import node_module


@pytest.fixture(scope="module")
def js():
    with node_module(Path(__file__).with_name("tables.js")) as call:
        yield call


def test_another_tab_can_lengthen_a_game_but_never_shorten_it(js):
    longer = js("afterAnotherTabWrites", "Kh", "Kh draw")
    stale = js("afterAnotherTabWrites", "Kh draw", "Kh")
    assert longer == {"shown": "Kh draw", "stored": "Kh draw", "unsent": False}
    assert stale == {"shown": "Kh draw", "stored": "Kh draw", "unsent": True}


@pytest.mark.parametrize(
    ("steps", "told"), [("erase", 1), ("remove", 0), ("practise erase deal remove", 0)]
)
def test_a_game_that_another_tab_takes_away_is_called_erased_only_if_it_was(js, steps, told):
    assert js("erasuresTold", steps.split()) == told


@pytest.mark.parametrize("slips", [["restart"], ["new"], ["restart", "restart", "new", "new"]])
def test_the_way_back_lasts_until_a_move_in_the_next_game(js, slips):
    back = js("after", WIN.deal, ["play Kh", *slips, "back"])
    assert (back["log"], back["givenUp"]) == ("Kh", [])
    onward = js("after", WIN.deal, ["play Kh", *slips, "play draw"])
    assert (onward["wayBack"], onward["givenUp"]) == (None, ["Kh"])


def test_a_dead_end_is_no_loss_and_has_its_way_back(js):
    table = js("after", DEAD_END.deal, [f"play {DEAD_END.log}", "new", "back"])
    assert (table["log"], table["status"], table["givenUp"]) == (DEAD_END.log, "stuck", [])


@pytest.mark.parametrize(("rules", "log"), [("king-tut", "Kh"), ("king-tut-draw-1", "draw")])
def test_each_rule_set_keeps_its_game(js, rules, log):
    both = ["play Kh", "choose king-tut-draw-1", "play draw", "choose king-tut"]
    table = js("after", WIN.deal, [*both, f"choose {rules}"])
    assert (table["rules"], table["log"], table["givenUp"]) == (rules, log, [])


@pytest.mark.parametrize(
    "idle",
    [
        ["pause", "wait 3000", "pause"],
        ["hide", "wait 3000", "show"],
        ["sleep 7200000", "wait 250"],
        ["date 2040-01-01"],
    ],
    ids=["a pause", "a hidden tab", "a closed lid", "a changed clock"],
)
def test_the_clock_counts_only_play(js, idle):
    steps = ["wait 3000", "play Kh", "wait 5000", *idle, "wait 1000"]
    assert js("after", WIN.deal, steps)["elapsedMs"] == 6000


@pytest.mark.parametrize("learn", ["hear", "reopen"])
@pytest.mark.parametrize(("log", "time"), [("Kh draw", 2000), ("Kh", 9000)])
def test_waiting_counts_unless_another_device_played_on_meanwhile(js, learn, log, time):
    steps = ["play Kh", "wait 9000", "pause", "pause", f"{learn} 2000 {log}"]
    assert js("after", WIN.deal, steps)["elapsedMs"] == time


@pytest.mark.parametrize(("log", "time"), [("Kh draw", 1000), ("Kh", 9000)])
def test_the_same_holds_for_waiting_under_an_earlier_release(js, log, time):
    assert js("clockAfterAnUpgrade", log) == time


def test_the_clock_stops_for_a_win_and_a_restart_sets_it_back(js):
    won = ["play Kh", "wait 5000", f"play {' '.join(WIN.moves[1:])}", "wait 3000"]
    assert js("after", WIN.deal, won)["elapsedMs"] == 5000
    assert js("after", WIN.deal, [*won, "restart", "wait 3000"])["elapsedMs"] == 0
