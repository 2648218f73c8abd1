"""One real server and one real Chromium. Each test gets browsers of its own, with no cookies."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.browsers import Browsers
from tests.browser.cable import cable_to
from tests.browser.player import PATIENCE_MS, Player
from tests.support.needs import missing
from tests.support.server import prepared, serve

FRUGAL = [
    # Fewer processes for each request to cross.
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    "--disable-gpu",
    # No page lives long enough to repay optimising its scripts.
    "--js-flags=--no-opt --no-maglev --single-threaded",
]


def pytest_itemcollected(item):
    """Only a main path is quick enough for `make test`. pytest asks about this folder's alone."""
    if not item.get_closest_marker("main_path"):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    with serve(prepared(tmp_path_factory.mktemp("site"))) as running:
        yield running


@pytest.fixture(scope="session")
def server(_shared_server):
    return _shared_server


@pytest.fixture(scope="session")
def _shared_cable(_shared_server):
    with cable_to(_shared_server) as laid:
        yield laid


# Playwright holds the thread's event loop, so it must not outlive this package's tests.
@pytest.fixture(scope="package")
def browsers():
    path = chromium.find() or missing("Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=FRUGAL) as launched,
    ):
        yield Browsers(launched)


@pytest.fixture
def new_player(browsers, server, _shared_cable):
    """Makes a `Player` in a browser of their own. Keywords go to `Browsers.lend`.

    The test fails if a page logs an error, or if the server ever corrects a predicted board.
    """
    lent = []

    def make(url=server.url, **options):
        if url not in (server.url, _shared_cable.url):
            # Nothing is gained by keeping the files of a site that ends with the test.
            options["first_visit"] = True
        tab = browsers.lend(url, **options)
        player = Player(tab.page, scripted=options.get("java_script_enabled", True))
        lent.append((tab, player))
        return player

    yield make
    _shared_cable.mend()
    for tab, player in lent:
        player.stop_watching()
        browsers.take_back(tab)
    assert [fault for _, player in lent for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def clocked_player(new_player):
    """A player whose clock the test may stop or wind on, through `page.clock`."""
    return new_player(now=datetime.now(UTC))


@pytest.fixture
def cable(_shared_cable, _shared_server):
    """A way to the server that the test can cut or spoil: `new_player(cable.url)`."""
    _shared_cable.seen.clear()
    _shared_cable.answered.clear()
    yield _shared_cable
    _shared_cable.server = _shared_server
    _shared_cable.mend()
