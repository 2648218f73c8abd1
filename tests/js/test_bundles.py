import subprocess

from tests.support.needs import missing, program
from tests.support.server import ROOT


def test_the_bundles_under_test_are_of_these_sources():
    if not (ROOT / "node_modules/esbuild").exists():
        missing("esbuild (run `npm ci`)")
    command = [program("node"), ROOT / "scripts/bundle.js", "--check"]
    check = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (check.returncode, check.stderr) == (0, "")
