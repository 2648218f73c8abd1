"""Numba is loaded late, and its work is kept wherever that is possible."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import games

ROOT = Path(games.__file__).parent.parent
PROBE = """
from games.solver.native.compiling import entry_point

@entry_point
def double(number):
    return 2 * number

print(double(21), sum(double.stats.cache_hits.values()))
"""


def python(*args, cwd=ROOT, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA")}
    command = [sys.executable, *args]
    return subprocess.check_output(command, cwd=cwd, env=env | variables, text=True).strip()


def test_what_the_web_uses_leaves_numba_unloaded():
    script = """
import sys, games.catalogue, games.decks
from games.engine import KING_TUT, Deal, Position
from games.solver import obstacle, wilson
obstacle(Position.opening(KING_TUT, Deal.numbered(5)))
wilson(1, 2), list(games.catalogue.entries())
print({"numba", "numpy", "django"} & set(sys.modules))
"""
    assert python("-c", script) == "set()"


@pytest.fixture
def installed(tmp_path):
    """A copy of the package whose `__pycache__` cannot be made, even by root."""
    shutil.copytree(ROOT / "games", tmp_path / "games", ignore=shutil.ignore_patterns("__py*"))
    (tmp_path / "probe.py").write_text(PROBE)
    (tmp_path / "__pycache__").touch()
    return tmp_path


def test_a_read_only_install_caches_elsewhere_until_any_source_changes(installed):
    def probe():
        home = str(installed / "home")
        return python("probe.py", cwd=installed, HOME=home, XDG_CACHE_HOME=home)

    assert [probe(), probe()] == ["42 0", "42 1"]
    with (installed / "games/solver/native/steps.py").open("a") as source:
        source.write("\n")
    assert probe() == "42 0"


def test_it_runs_with_nowhere_to_cache(installed):
    nowhere = str(installed / "__pycache__")
    assert python("probe.py", cwd=installed, HOME=nowhere, XDG_CACHE_HOME=nowhere) == "42 0"
