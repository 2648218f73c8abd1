"""The table's words cover no card in play."""

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import take_hint
from tests.browser.journey.steps import having, traps_along, winning_line
from tests.browser.layout import COVERED
from tests.js.solver.games import eager
from tests.support.lines import GIZA_WIN, WIN

SIZES = [(320, 568), (360, 640), (568, 320), (667, 375), (844, 390), (1280, 720)]
SIDEWAYS = {"width": 844, "height": 390}
PLACES = """() => [...document.querySelectorAll("[data-pile=pyramid][data-face=up]")]
  .map((card) => card.getBoundingClientRect().toJSON())"""
STOCK_WORD_FITS = """() => {
  const [word, stock] = [".if-recycle", "#stock"].map((each) => document.querySelector(each));
  return word.offsetWidth <= stock.clientWidth;
}"""


def covered(player):
    found = {}
    for size in SIZES:
        player.resize(*size)
        if cards := player.page.evaluate(COVERED):
            found[size] = cards
    return found


@pytest.fixture
def german(new_player):
    """Its sentences are the longest."""
    return new_player(locale="de")


def test_a_long_hint_with_and_without_the_lens(german):
    take_hint(german.open("/play/king-tut/50/"))
    assert covered(german) == {}
    german.page.locator("#lens-toggle").click()
    assert covered(german) == {}


@pytest.mark.parametrize(
    ("address", "moves"),
    [
        (GIZA_WIN.address, f"{GIZA_WIN.first(3)} 6d+7d"),
        ("/play/king-tut/4/", eager("king-tut", 4).moves),
    ],
    ids=["giza", "king-tut"],
)
def test_a_catch(german, address, moves):
    german.open(address).open_dialog("settings")
    german.page.locator("#settings [name=guide]").check()
    german.page.keyboard.press("Escape")
    german.hurry(moves).page.wait_for_selector("[data-caught]")
    assert covered(german) == {}


@pytest.mark.parametrize("chamber", ["2-9", "2-10"])
def test_a_chambers_task_and_its_catch(german, chamber):
    stars = {f"{tomb}-{number}": 3 for tomb in (1, 2) for number in range(1, 11)}
    having(german, stars).open(f"/journey/{chamber}/")
    expect(german.words).to_be_visible()
    assert covered(german) == {}
    played, trap = traps_along(chamber)[0]
    german.hurry([*winning_line(chamber)[:played], trap]).page.wait_for_selector("[data-caught]")
    assert covered(german) == {}


def test_the_room_is_kept_between_the_taps_of_a_pair_and_given_back_with_a_move(new_player):
    player = new_player(viewport=SIDEWAYS).open(WIN.address).hurry("draw")
    at_rest = player.page.evaluate(PLACES)
    player.tap("Kd")
    player.resize(**SIDEWAYS)
    closed_up = player.page.evaluate(PLACES)
    assert closed_up != at_rest
    player.page.locator("[data-face=live]:not([data-card^=K])").first.click()
    expect(player.words).to_be_hidden()
    player.resize(**SIDEWAYS)
    assert player.page.evaluate(PLACES) == closed_up
    assert player.hurry("draw").page.evaluate(PLACES) == at_rest


def test_a_line_has_its_room_already_without_javascript(new_player):
    player = new_player(java_script_enabled=False, viewport=SIDEWAYS).open(WIN.address)
    expect(player.words).to_be_visible()
    assert player.page.evaluate(COVERED) == []


def test_the_word_on_the_empty_stock_keeps_off_the_waste(german):
    german.open(WIN.address).hurry("draw " * 8).page.locator("#lens-toggle").click()
    expect(german.control("stock")).to_have_attribute("data-stock", "recycle")
    for size in SIZES:
        german.resize(*size)
        assert german.page.evaluate(STOCK_WORD_FITS), size
