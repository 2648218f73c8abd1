"""A real second release of the site takes the place of the first."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kingtut.release import fingerprint
from tests.browser.cable import answer
from tests.browser.offline.looking import family_logs, set_hidden, waiting
from tests.support.lines import WIN
from tests.support.server import ROOT, serve, wait_until

PARTS = ("games", "kingtut", "static", "stats", "templates")
CHANGED = Path("built/js/pages/early.js")


@pytest.fixture(scope="module")
def successor(server, tmp_path_factory):
    """Serves the same data, with one static file changed."""
    root = tmp_path_factory.mktemp("release")
    for part in PARTS:
        shutil.copytree(ROOT / part, root / part)
    shutil.copy(ROOT / "manage.py", root)
    with (root / "static" / CHANGED).open("a") as script:
        script.write("document.documentElement.dataset.successor = 'yes';\n")
    # Spares it the seconds that it takes to compress all the files that have not changed.
    collected = shutil.copytree(
        server.data_dir / "static" / fingerprint(ROOT / "static"),
        server.data_dir / "static" / fingerprint(root / "static"),
        ignore=shutil.ignore_patterns(f"{CHANGED.name}.*"),
    )
    shutil.copy(root / "static" / CHANGED, collected / CHANGED)
    with serve(server.data_dir, command=(sys.executable, str(root / "manage.py"))) as running:
        yield running


def cache_names(player):
    return player.page.evaluate("caches.keys()")


def look_for_a_release(player):
    """Returns the state in which the attempt to install it ends."""
    return player.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      }
      return worker.state;
    }""")


def is_successor(player):
    expect(player.page.locator("html")).to_have_attribute("data-successor", "yes")
    return player.ready()


def test_an_open_page_plays_on_and_is_replaced_once_out_of_sight(newcomer, cable, successor):
    game = newcomer.play(WIN.first(2)).saved().data("game")
    old_file = newcomer.page.locator("script[src$='early.js']").get_attribute("src")
    cable.server = successor
    cable.spoil(answer(200, "<h1>Hotel Wi-Fi</h1>"), "/offline/")
    assert look_for_a_release(newcomer) == "redundant"
    cable.mend()
    assert look_for_a_release(newcomer) == "activated"
    other = is_successor(newcomer.second_tab().open("/play/pyramid/"))

    cable.cut()
    newcomer.play([*WIN.moves[2:4], "hint"])
    expect(newcomer.page.locator("[data-hint]").first).to_be_visible()
    assert newcomer.page.evaluate("async (file) => (await fetch(file)).ok", old_file)
    assert newcomer.page.locator("html").get_attribute("data-successor") is None

    other.page.close()
    set_hidden(newcomer, True)
    is_successor(newcomer).expect(game=game, log=f"{WIN.first(4)} hint")
    wait_until(lambda: len(cache_names(newcomer)) == 1, "the old release to be dropped")


def test_games_wait_for_a_server_that_restarts(cable, new_player, successor):
    cable.server = successor
    player = new_player(cable.url).open(WIN.address).play(WIN.first(2)).saved()
    successor.stop()
    game = waiting(player.hurry(WIN.moves[2:])).data("game")
    successor.start()
    player.saved()
    assert family_logs(successor, game) == [WIN.log]
