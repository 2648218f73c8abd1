"""What the server and the browser hold, as these tests look at it."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.server import wait_until


def installed(player):
    wait_until(lambda: player.page.evaluate("!!navigator.serviceWorker.controller"), "the worker")
    return player


def without_cache(player):
    """The browser's own cache may be emptied at any time, so it must not be what passes a test."""
    session = player.context.new_cdp_session(player.page)
    session.send("Network.clearBrowserCache")
    session.detach()
    return player


def waiting(player):
    expect(player.page.locator("#saving")).to_have_text("Waiting to send")
    return player


def family_logs(server, game_id):
    """The log of every stored copy of a game and of its forks, whichever player holds it."""
    with closing(sqlite3.connect(server.data_dir / "kingtut.sqlite3", timeout=20)) as database:
        query = "SELECT log FROM games_game WHERE family = ? ORDER BY log"
        return [log for (log,) in database.execute(query, [game_id.replace("-", "")])]


def set_hidden(player, hidden):
    """A headless page is always visible, so this tells its scripts otherwise."""
    player.page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
