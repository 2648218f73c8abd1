import uuid

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from games.engine import Deal
from tests.browser.journey.steps import winning_line
from tests.browser.layout import FAULTS
from tests.browser.offline.looking import family_logs
from tests.support.lines import DEAD_END, WIN
from tests.support.server import wait_until

# Selenium's WebKitGTK driver calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

in_firefox = pytest.mark.parametrize("driver", ["firefox"], indirect=True)
SIZES = [(320, 568), (844, 390), (1440, 900)]
# A browser drops a value that it does not know from a keyframe, and says nothing.
WATCH_KEYFRAMES = """
  window.matchMedia = () => ({ matches: false });
  document.documentElement.dataset.prefMotion = "on";
  window.keptTransforms = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...values) {
    const animation = animate.apply(this, values);
    keptTransforms.push(...animation.effect.getKeyframes().map((frame) => "transform" in frame));
    return animation;
  };
"""


def test_a_game_is_won_by_tapping(visitor, server):
    visitor.open(WIN.address).play(WIN.moves)
    game = visitor.sees('#board[data-status="won"]').get_attribute("data-game")
    wait_until(visitor.sees("#outcome").is_displayed, "the result")
    visitor.is_saved()
    assert family_logs(server, game) == [WIN.log]


@in_firefox
def test_a_win_throws_its_cards(visitor):
    visitor.open(WIN.address).play(WIN.moves[:-1])
    visitor.driver.execute_script(WATCH_KEYFRAMES)
    visitor.play(WIN.moves[-1:])
    thrown = "return keptTransforms.length > 50 && keptTransforms"
    assert all(wait_until(lambda: visitor.driver.execute_script(thrown), "the cards to be thrown"))


def test_a_pair_is_dragged_together(visitor):
    visitor.open(WIN.address).drag("2h", onto="Jc")
    visitor.has_played("2h+Jc")


def test_the_game_reloads_offline_and_gives_a_hint(visitor, server):
    visitor.open(WIN.address).play(WIN.moves[:2])
    controlled = "return !!navigator.serviceWorker.controller"
    wait_until(lambda: visitor.driver.execute_script(controlled), "the service worker")
    visitor.cable.cut()
    visitor.play(WIN.moves[2:3])

    # In Firefox, WebDriver's own refresh is a hard one, which goes round a service worker.
    visitor.driver.execute_script("location.reload()")
    visitor.sees("html[data-loaded]:not([data-player])")
    visitor.has_played(WIN.first(3))
    visitor.press("hint")
    visitor.sees("[data-hint]")

    visitor.cable.mend()
    visitor.is_saved()
    game = visitor.sees("#board").get_attribute("data-game")
    assert family_logs(server, game) == [f"{WIN.first(3)} hint"]


def check_layout(window):
    def faults():
        return window.driver.execute_script(f"return ({FAULTS})()")

    for size in SIZES:
        window.resize(*size)
        # With the dock open, a script measures the felt in the frame after a resize.
        wait_until(lambda: "the felt is misjudged" not in faults(), f"the felt's size at {size}")
        assert faults() == [], size


@in_firefox
def test_the_table_fits_in_play_at_a_dead_end_and_in_review(visitor, window):
    visitor.open(DEAD_END.address)
    assert not visitor.sees(".old-browser").is_displayed()
    check_layout(window)
    window.restore()
    visitor.play(DEAD_END.moves)
    check_layout(window)
    window.restore()
    visitor.sees("[data-action=why]").click()
    visitor.sees("#review[data-reason]")
    check_layout(window)


@in_firefox
def test_the_table_fits_and_plays_without_javascript(visitor, window):
    window.allow_scripts(False)
    visitor.driver.get(f"{visitor.cable.url}{WIN.address}?game={uuid.uuid4()}")
    visitor.sees("html:not([data-script])")
    visitor.press("stock")
    visitor.has_played("draw")
    check_layout(window)


@in_firefox
def test_a_win_makes_a_challenge_that_is_live_on_its_page_and_on_the_table(visitor, window, server):
    visitor.open(WIN.address).play(WIN.moves)
    visitor.sees("#challenge").send_keys(Keys.ENTER)
    visitor.sees("#results")
    # The cable carries no sockets.
    visitor.driver.get(visitor.driver.current_url.replace(visitor.cable.url, server.url))
    visitor.sees('#connection[data-state="live"]')
    visitor.sees('a[href*="?challenge="]').send_keys(Keys.ENTER)
    visitor.sees("#race[data-live]")
    check_layout(window)


@in_firefox
def test_a_board_is_typed_into_the_solver_and_stepped_through(visitor):
    visitor.driver.get(f"{visitor.cable.url}/solver/?rules=king-tut&clear")
    visitor.sees("#entry[data-ready]")
    ranks = [str(card)[0] for card in Deal.parse(WIN.deal).cards]
    visitor.sees(".place").send_keys(*ranks[:51], Keys.ENTER)
    visitor.sees(".verdict .primary").send_keys(Keys.ENTER)
    visitor.sees("#solution[data-ready]")
    visitor.sees("#step-next").send_keys(Keys.ENTER)
    visitor.sees('#board:not([data-log=""])')


def test_a_chamber_is_cleared_and_its_stars_show_on_the_map(visitor):
    visitor.open("/journey/1-1/").play(map(str, winning_line("1-1")))
    visitor.sees('#table[data-status=won] [data-won="3"]')
    visitor.driver.get(f"{visitor.cable.url}/journey/")
    visitor.sees('html[data-loaded] [data-chamber="1-1"][data-stars="3"]')


@in_firefox
def test_a_puzzle_fits_in_arabic_chosen_in_settings(visitor, window):
    def choose(language):
        visitor.sees("#more > summary").send_keys(Keys.ENTER)
        visitor.sees("[data-opens=settings]").send_keys(Keys.ENTER)
        Select(visitor.sees("#language")).select_by_value(language)

    visitor.driver.get(f"{visitor.cable.url}/puzzles/")
    visitor.sees("html[data-loaded]")
    choose("ar")
    try:
        visitor.sees("html[dir=rtl][data-loaded]")
        check_layout(window)
    finally:
        choose("auto")
    visitor.sees("html[dir=ltr][data-loaded]")
