"""The site as docs/hosting.md sets it up on the internet: behind nginx, over TLS."""

import json
import sqlite3
import uuid
from contextlib import closing

import pytest
from playwright.sync_api import expect

from games.players import limits
from tests.browser import chromium
from tests.browser.browsers import Browsers
from tests.browser.offline.looking import family_logs, installed, waiting, without_cache
from tests.browser.player import Player
from tests.browser.stats.pages import press
from tests.support.lines import WIN
from tests.support.nginx import Nginx
from tests.support.player import Player as Caller
from tests.support.server import PATIENCE, free_port, prepared, serve, wait_until

GAMES = 2000


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def site(tmp_path_factory, port):
    env = {"KINGTUT_URL": f"https://localhost:{port}"}
    with serve(prepared(tmp_path_factory.mktemp("site")), env=env) as server:
        yield server


@pytest.fixture(scope="module")
def nginx(tmp_path_factory, port, site):
    return Nginx(tmp_path_factory.mktemp("nginx"), port, site.port)


@pytest.fixture
def player(browsers, port):
    """A service worker needs the whole browser to accept the certificate, and not just the page."""
    trusting = browsers.chromium.browser_type.launch(
        executable_path=chromium.find(), args=["--ignore-certificate-errors"]
    )
    with trusting:
        tab = Browsers(trusting).lend(f"https://localhost:{port}", service_workers="allow")
        player = Player(tab.page)
        yield player
        assert player.faults == []


def test_a_win_is_saved_under_secure_cookies(nginx, site, player):
    with nginx.running():
        player.open(WIN.address).play(WIN.first(2)).hurry(WIN.moves[2:]).saved()
        assert family_logs(site, player.expect(status="won").data("game")) == [WIN.log]
        cookies = {cookie["name"]: cookie["secure"] for cookie in player.context.cookies()}
        assert cookies["kingtut_player"]
        assert cookies["csrftoken"]


def test_a_win_reaches_the_rankings_by_socket(nginx, site, player):
    winner = Caller(site, {"X-Forwarded-Proto": "https", "Origin": site.env["KINGTUT_URL"]})
    deal = winner.todays_deal()
    winner.post("/daily/rankings/", {"nickname": "Nefertari"})
    with nginx.running():
        with player.page.expect_websocket() as opened:
            player.page.goto("/daily/rankings/")
        assert opened.value.url.startswith("wss:")
        expect(player.page.locator("#connection")).to_have_text("Live")
        messages = []
        opened.value.on("framereceived", lambda message: messages.append(message))
        assert winner.save(uuid.uuid4(), winner.winning_log(deal), deal).status == 200
        expect(player.page.get_by_role("row", name="Nefertari")).to_be_visible()
        assert any("Nefertari" in message for message in messages)


def test_a_game_reloads_with_the_proxy_gone_and_then_arrives(nginx, site, player):
    with nginx.running():
        without_cache(installed(player.open(WIN.address)))
    game = player.play(WIN.first(4)).data("game")
    waiting(player.reload().expect(game=game, log=WIN.first(4)))
    with nginx.running():
        player.reload().saved()
    assert family_logs(site, game) == [WIN.first(4)]


def test_an_import_of_the_largest_size_arrives(nginx, site, player, tmp_path):
    game = {"rules": "king-tut", "deal": 7, "log": "draw draw undo"}
    games = [game | {"id": str(uuid.uuid4())} for _ in range(GAMES)]
    file = tmp_path / "games.json"
    file.write_text(json.dumps({"version": 1, "games": games}).ljust(limits.MAX_IMPORT_BYTES))

    def stored():
        with closing(sqlite3.connect(site.data_dir / "kingtut.sqlite3", timeout=20)) as database:
            query = "SELECT count(*) FROM games_game WHERE log = ?"
            return database.execute(query, [game["log"]]).fetchone()[0]

    with nginx.running():
        player.page.set_default_timeout(PATIENCE * 1000)
        player.page.goto("/stats/import/")
        player.page.get_by_label("Your file").set_input_files(file)
        with player.page.expect_response(lambda sent: "/stats/import/" in sent.url) as answer:
            press(player, "Import")
        assert answer.value.status < 400
        wait_until(lambda: stored() == GAMES, "the games to arrive")
