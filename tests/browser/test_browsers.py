"""Nothing that one test does to a browser reaches the next."""

from tests.browser.player import Player
from tests.support.lines import WIN


def test_a_browser_comes_back_wiped(browsers, server):
    used = browsers.lend(server.url)
    used.page.add_init_script("window.leftOver = true")
    Player(used.page).open(WIN.address).hurry("Kh").stop_watching()
    used.page.context.set_offline(True)
    browsers.take_back(used)

    tab = browsers.lend(server.url)
    assert tab is used
    assert tab.page.context.cookies() == []
    assert tab.page.evaluate("[localStorage.length, 'leftOver' in window]") == [0, False]
    browsers.take_back(tab)


def test_a_browser_sends_nothing_as_it_is_wiped(browsers, cable):
    used = browsers.lend(cable.url)
    player = Player(used.page).open(WIN.address).hurry("Kh").saved()
    player.stop_watching()
    cable.seen.clear()
    browsers.take_back(used)
    # By the time a table has opened, a last save would have arrived.
    tab = browsers.lend(cable.url)
    Player(tab.page).open(WIN.address).stop_watching()
    assert [path for _, path in cable.seen if path.startswith("/games/")] == []
    browsers.take_back(tab)


def test_a_browser_whose_clock_was_replaced_does_not_come_back(browsers, server):
    # Nobody else asks for this kind, so no other test loses its cache.
    tab = browsers.lend(server.url, has_touch=False)
    tab.page.clock.install()
    browsers.take_back(tab)
    assert tab.page.is_closed()
