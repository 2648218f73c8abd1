"""The README's first command, in a fresh clone, on the oldest Python and on the newest."""

import os
import subprocess
import tomllib

import pytest

from tests.browser.help.steps import take_hint
from tests.support.lines import WIN
from tests.support.needs import program
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.install

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OLDEST = PROJECT["requires-python"].removeprefix(">=")


class MakeRun(Server):
    patience = 600  # It installs everything first.

    def command_line(self):
        return [*self.command, f"ARGS=--port {self.port}"]


@pytest.mark.parametrize("python", [f"python={OLDEST}", "python"], ids=["oldest", "newest"])
def test_it_serves_a_game_that_can_be_won(tmp_path, new_player, python):
    prefix, clone = tmp_path / "python", tmp_path / "clone"
    create = [program("micromamba"), "create", "--quiet", "--yes", "--prefix", prefix]
    subprocess.run([*create, "--override-channels", "--channel", "conda-forge", python], check=True)
    subprocess.run([program("git"), "clone", "--quiet", ROOT, clone], check=True)
    env = {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    command = [program("make"), "--directory", clone, "run"]

    with MakeRun(tmp_path / "data", command=command, env=env).running() as server:
        assert (clone / ".venv/bin/python").resolve().is_relative_to(prefix)
        assert f"{server.url}/" in server.output
        player = new_player(server.url).open("/").play("draw").saved()
        assert take_hint(player.open(WIN.address)) == ["Kh"]
        game = player.play(WIN.log).expect(status="won").saved().data("game")
        assert 'data-status="won"' in player.page.request.get(f"{WIN.address}?game={game}").text()
        player.page.goto("about:blank")
