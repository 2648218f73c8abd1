"""The journey's chambers, as they ship."""

import json
import subprocess
from pathlib import Path
from statistics import fmean

import pytest

from games.deals.catalogue import proven_deals
from games.engine import Status
from games.puzzles.codes import start_of
from games.solver import Verdict, solve
from tests.support.needs import program
from tests.support.node import node_module

ROOT = Path(__file__).parents[3]
TOMBS = dict(enumerate(json.loads((ROOT / "games/journey/chambers.json").read_text()), start=1))
STARTS = {code: start_of(code) for codes in TOMBS.values() for code in codes}
LATER_RULES = {
    2: "king-tut-draw-1",
    3: "king-tut-draw-1",
    4: "king-tut-draw-1",
    5: "pyramid-unlimited",
    6: "pyramid",
    7: "four-aces",
    8: "giza",
    9: "triangle",
    10: "king-tut",
    11: "king-tut",
    12: "king-tut",
}


@pytest.fixture(scope="module")
def js():
    with node_module(Path(__file__).with_name("journey.js")) as call:
        yield call


def cards_left(code):
    return sum(card is not None for card in STARTS[code].position.pyramid)


def test_twelve_tombs_of_ten_use_each_deal_once_and_give_away_no_game():
    assert [len(codes) for codes in TOMBS.values()] == [10] * 12
    deals = {str(start.deal) for start in STARTS.values()}
    assert len(deals) == 120
    assert not deals & {str(deal.number) for deal in proven_deals()}
    assert all(int(deal) > 3_000_000 for deal in deals if deal.isdigit())


@pytest.mark.parametrize("tomb", TOMBS)
def test_a_tomb_has_its_rules_and_ends_on_a_whole_deal(tomb):
    starts = [STARTS[code] for code in TOMBS[tomb]]
    rules = [LATER_RULES[tomb]] * 10 if tomb > 1 else ["king-tut-draw-1"] * 8 + ["king-tut"] * 2
    assert [start.rules.name for start in starts] == rules
    assert [bool(start.moves) for start in starts] == [True] * 9 + [False]


@pytest.mark.parametrize("tomb", TOMBS)
def test_every_chamber_can_be_won(tomb):
    for code in TOMBS[tomb]:
        position = STARTS[code].position
        assert position.status is Status.PLAYING, code
        assert solve(position).verdict is Verdict.WINNABLE, code


@pytest.mark.parametrize("code", TOMBS[1][:9], ids=range(1, 10))
def test_no_move_can_lose_the_lesson(code):
    def cards(position):
        return position.pyramid, position.stock, position.waste

    waiting, met = [STARTS[code].position], set()
    while waiting:
        position = waiting.pop()
        if cards(position) not in met:
            met.add(cards(position))
            assert position.won or solve(position).verdict is Verdict.WINNABLE
            waiting += map(position.after, position.legal_moves())


@pytest.mark.parametrize("tomb", LATER_RULES)
def test_chambers_start_small_with_a_trap_on_offer_and_grow(tomb):
    first, ninth = TOMBS[tomb][0], TOMBS[tomb][8]
    position = STARTS[first].position
    verdicts = {solve(position.after(move)).verdict for move in position.removals()}
    assert Verdict.UNWINNABLE in verdicts
    assert 5 <= cards_left(first) <= 8
    assert solve(position, par=True).par < 12
    assert 15 <= cards_left(ninth) <= 20


@pytest.mark.parametrize("tomb", LATER_RULES)
def test_the_whole_stock_has_been_turned_before_a_small_chamber(tomb):
    for code in TOMBS[tomb][:9]:
        position = STARTS[code].position
        face_down = [card for card in position.stock if card != position.open_card]
        assert position.pass_number > 1 or not face_down, code


@pytest.mark.parametrize("tomb", TOMBS)
def test_a_simulated_player_reads_no_unseen_card(js, tomb):
    assert js("ignoresUnseenCards", TOMBS[tomb][9], tomb)


@pytest.mark.slow
@pytest.mark.parametrize("tomb", LATER_RULES)
def test_a_tomb_sets_its_own_traps_in_rising_difficulty_and_its_idea_avoids_them(js, tomb):
    chambers = [js("measure", code, tomb) for code in TOMBS[tomb]]
    small = chambers[:9]
    assert all(chamber["traps"]["met"] >= 0.4 for chamber in chambers)
    assert all(chamber["traps"]["own"] >= 0.6 for chamber in small)
    assert all(chamber["traps"]["taught"] >= 0.9 for chamber in small)
    difficulties = [chamber["difficulty"] for chamber in small]
    assert difficulties == sorted(difficulties)
    assert fmean(chamber["cleared"] for chamber in chambers) >= 0.8
    assert fmean(chamber["lacking"] - chamber["taught"] for chamber in chambers) >= 0.3


@pytest.mark.slow
def test_rebuilt_tombs_are_the_shipped_ones(tmp_path):
    output = tmp_path / "chambers.json"
    command = [program("node"), ROOT / "scripts/journey/build.js", "--tomb=1", "--tomb=2"]
    subprocess.run([*command, "--output", output], check=True, capture_output=True)
    assert json.loads(output.read_text()) == [TOMBS[1], TOMBS[2]]
