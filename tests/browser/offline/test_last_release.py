"""A page of the last release, left open with a game unsent, meets this release's server."""

import io
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

from tests.browser.offline.looking import family_logs, installed, set_hidden, waiting
from tests.support.lines import WIN
from tests.support.needs import missing, program
from tests.support.server import ROOT, serve

LAST_RELEASE = "c76dc88"
PARTS = ("games", "kingtut", "static", "stats", "templates", "manage.py")


@pytest.fixture
def last_release(tmp_path):
    """The command that runs it."""
    command = [program("git"), "archive", LAST_RELEASE, *PARTS]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        missing(f"commit {LAST_RELEASE} (run `git fetch --unshallow`)")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "source", filter="data")
    return sys.executable, str(tmp_path / "source" / "manage.py")


def test_it_sends_its_game_and_then_becomes_this_release(last_release, cable, new_player, tmp_path):
    with serve(tmp_path / "data", command=last_release) as cable.server:
        player = new_player(cable.url, service_workers="allow", first_visit=True)
        installed(player.open(WIN.address)).play(WIN.first(2)).saved()
        cable.cut()
    game = waiting(player.play(WIN.moves[2:6])).data("game")
    menu = player.page.locator("#more")
    expect(menu).to_have_count(0)

    with serve(tmp_path / "data") as cable.server:
        cable.mend()
        player.page.evaluate("dispatchEvent(new Event('online'))")
        player.saved().play(WIN.moves[6]).saved()
        assert family_logs(cable.server, game) == [WIN.first(7)]
        set_hidden(player, True)
        expect(menu).to_have_count(1)
        player.ready().expect(game=game, log=WIN.first(7))
        player.hurry(WIN.moves[7:]).expect(status="won").saved()
        assert family_logs(cable.server, game) == [WIN.log]
        player.page.goto("about:blank")
