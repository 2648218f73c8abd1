"""One real server and one real Chromium. Each test gets browsers of its own, with no cookies."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.player import PATIENCE_MS, Player
from tests.support.needs import missing
from tests.support.server import prepared, serve

PHONE = {"width": 390, "height": 760}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(prepared(tmp_path_factory.mktemp("site"))) as running:
        yield running


# Playwright holds the thread's event loop, so it must not outlive this package's tests.
@pytest.fixture(scope="package")
def browser():
    path = chromium.find() or missing("Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        arguments = ["--disable-background-networking"]
        with playwright.chromium.launch(executable_path=path, args=arguments) as launched:
            yield launched


@pytest.fixture
def new_player(browser, server):
    """Makes a `Player` in a new browser. Keywords go to Playwright's `new_context`.

    The test fails if a page logs an error, or if the server ever corrects a predicted board.
    """
    players = []

    def make(url=server.url, **options):
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(base_url=url, **defaults | options)
        players.append(Player(context, scripted=options.get("java_script_enabled", True)))
        return players[-1]

    yield make
    for made in players:
        made.context.close()
    assert [fault for made in players for fault in made.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()
