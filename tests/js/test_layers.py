"""Each of the import rules in `biome.json` can fail, and allows what lies below."""

import re
import shutil
import subprocess

import pytest
from django.conf import settings

from tests.support.needs import missing, program

LAYERS = ["engine", "solver", "words", "store", "game", "site", "table", "features", "pages"]
"""A folder may import only those before it."""
WITHOUT_A_PAGE = LAYERS[: LAYERS.index("site")]
PAGE_GLOBALS = ["document", "window", "location", "navigator", "localStorage", "fetch"]


def offending_modules():
    modules = {
        "pages/hen.js": 'import { egg } from "./egg.js"; export const hen = () => egg;',
        "pages/egg.js": 'import { hen } from "./hen.js"; export const egg = () => hen;',
    }
    for layer in LAYERS:
        for other in LAYERS:
            modules[f"{layer}/imports-{other}.js"] = f'export {{ a }} from "../{other}/a.js";'
        for name in PAGE_GLOBALS:
            modules[f"{layer}/uses-{name}.js"] = f"export const used = {name};"
    return modules


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """Pairs of a rule and a module that breaks it."""
    program("node")
    biome = settings.BASE_DIR / "node_modules/.bin/biome"
    if not biome.exists():
        missing("Biome")
    project = tmp_path_factory.mktemp("layers")
    shutil.copy(settings.BASE_DIR / "biome.json", project)
    for name, source in offending_modules().items():
        path = project / "static/js" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    command = [biome, "lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"]
    report = subprocess.run(command, cwd=project, capture_output=True, text=True).stdout
    return re.findall(r"::error title=lint/\w+/(\w+),file=.*?static/js/([^,]+)", report)


def breaking(refused, rule):
    return {module for broken, module in refused if broken == rule}


def test_imports_run_one_way(refused):
    assert breaking(refused, "noRestrictedImports") == {
        f"{layer}/imports-{above}.js"
        for at, layer in enumerate(LAYERS)
        for above in LAYERS[at + 1 :]
    }


def test_the_lower_folders_cannot_reach_for_the_page(refused):
    assert breaking(refused, "noRestrictedGlobals") == {
        f"{layer}/uses-{name}.js" for layer in WITHOUT_A_PAGE for name in PAGE_GLOBALS
    }


def test_a_cycle_is_refused(refused):
    assert breaking(refused, "noImportCycles") == {"pages/hen.js", "pages/egg.js"}
