"""The package as a stranger gets it: in a clean environment, away from the checkout."""

import os
import re
import subprocess
import sys
import uuid
from itertools import product

import pytest

from kingtut import __version__
from tests.support.player import Player
from tests.support.server import ROOT, serve

pytestmark = [pytest.mark.install, pytest.mark.slow]

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
PLATFORMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
NO_NUMBA = {("x86_64-apple-darwin", python) for python in PYTHONS if python > "3.13"}


def run(*command):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(command, check=True, env=environment)


def wheel(folder):
    # With no option, the wheel is built from the source archive, which checks that too.
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob(f"kingtut-{__version__}-*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_solves_a_deal_and_serves_its_win(tmp_path, source):
    programs = tmp_path / "environment" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--quiet", "--no-compile", source(tmp_path))

    with serve(tmp_path / "data", command=[programs / "kingtut"]) as server:
        player = Player(server)
        page = player.get("/").text
        files = set(re.findall(r'"(/static/[^"#]+\.\w+)["#]', page))
        assert files
        assert {player.get(file).status for file in files} == {200}
        assert player.get("/admin/login/").status == 200
        assert "of 1,000,000" in player.get("/rules/").text
        assert "von 1.000.000" in player.get("/rules/?language=de").text
        assert 'data-status="won"' in player.save(uuid.uuid4(), player.winning_log(1)).text


def resolved(platform, python, *options):
    """With uv, since pip's `--platform` reads markers as those of this machine."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header"]
    target = ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    wanted = [ROOT / "pyproject.toml", "--extra", "postgres", "--extra", "redis", "--no-annotate"]
    return subprocess.check_output([*command, *target, *wanted, *options], text=True).split()


@pytest.mark.parametrize(
    ("platform", "python"), sorted(set(product(PLATFORMS, PYTHONS)) - NO_NUMBA)
)
def test_every_dependency_resolves_to_a_wheel(platform, python):
    """pip takes the newest release allowed, even one that it would have to compile."""
    assert resolved(platform, python) == resolved(platform, python, "--only-binary", ":all:")
