"""The server notes that a line was read, so that it is help without JavaScript too."""

import pytest

from games.models import Game, Player
from tests.games.analysis.making import WINNABLE, answered, row
from tests.games.calls import board, press
from tests.stats.personal.browsers import RANDOM, Browser

pytestmark = pytest.mark.usefixtures("empty")
ADDRESS = f"/solver/king-tut/{WINNABLE}/"


@pytest.fixture
def player():
    browser = Browser()
    browser.play(RANDOM)
    return browser


def log_after_a_move(browser):
    return board(press(browser, browser.get(f"/play/king-tut/{WINNABLE}/"), do="stock"))["log"]


@pytest.mark.parametrize("query", ["?step=0", "?step=4&goal=K"])
def test_a_line_is_help_and_is_noted_once(player, query):
    for _ in range(2):
        assert "data-move" in answered(player, ADDRESS + query)
    assert Game.objects.filter(deal__number=WINNABLE).count() == 1
    assert log_after_a_move(player) == "hint draw"


def test_a_verdict_is_no_help(player):
    assert "counts as won with help" in answered(player, ADDRESS)
    assert log_after_a_move(player) == "draw"


def test_a_line_that_is_withheld_or_from_a_position_marks_nothing(player):
    row(WINNABLE, shelf="daily")
    answered(player, f"{ADDRESS}?step=0")
    assert "data-move" in answered(player, "/solver/king-tut/9c4cKc.4d9d..1/?step=0")
    assert not Game.objects.telling_of_help().exists()


def test_a_newcomer_becomes_a_player_by_the_button_and_never_by_a_get():
    browser = Browser()
    assert 'method="post" action="?step=0#solution"' in answered(browser, ADDRESS)
    assert "data-move" in answered(browser, f"{ADDRESS}?step=0")
    assert not Player.objects.exists()
    assert "data-move" in browser.post(f"{ADDRESS}?step=0", follow=True).text
    assert log_after_a_move(browser) == "hint draw"


def test_noting_help_counts_as_a_new_game(player, settings):
    settings.RATE_LIMITS = {"new-games": 1}
    answered(player, ADDRESS)
    assert player.get(f"{ADDRESS}?step=0").status_code == 429
