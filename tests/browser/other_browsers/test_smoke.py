import pytest

from tests.browser.offline.looking import family_logs
from tests.support.lines import WIN
from tests.support.server import wait_until

# Selenium's WebKitGTK driver calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


def test_a_game_is_won_by_tapping(visitor, server):
    visitor.open(WIN.address).play(WIN.moves)
    game = visitor.sees('#board[data-status="won"]').get_attribute("data-game")
    wait_until(visitor.sees("#outcome").is_displayed, "the result")
    visitor.is_saved()
    assert family_logs(server, game) == [WIN.log]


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
