import pytest

from tests.browser.offline.looking import installed, without_cache
from tests.support.lines import WIN


@pytest.fixture
def traveller(cable, new_player):
    """At a new game, on a connection that may fail, with no service worker."""
    return new_player(cable.url).open(WIN.address)


@pytest.fixture
def commuter(cable, new_player):
    """Has the service worker, and a page open."""
    player = installed(new_player(cable.url, service_workers="allow").open(WIN.address))
    return without_cache(player)


@pytest.fixture
def newcomer(cable, new_player):
    """A commuter on a first visit, whose browser no other test will get."""
    player = new_player(cable.url, service_workers="allow", first_visit=True)
    return without_cache(installed(player.open(WIN.address)))
