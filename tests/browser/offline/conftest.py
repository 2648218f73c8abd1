import pytest

from tests.browser.offline.looking import installed
from tests.support.lines import WIN


@pytest.fixture
def traveller(cable, new_player):
    """At a new game, on a connection that may fail, with no service worker."""
    return new_player(cable.url).open(WIN.address)


@pytest.fixture
def commuter(cable, new_player):
    """Has visited once, and still has that page open."""
    player = installed(new_player(cable.url, service_workers="allow").open(WIN.address))
    # The browser's own cache may be emptied at any time, so it must not be what passes a test.
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    return player
