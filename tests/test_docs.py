"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from kingtut import __version__

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PYTHON_BLOCK = re.compile(r"(?ms)^```python\n(.*?)^```$")
EXAMPLES = [
    pytest.param(source, id=f"{page.name}-{number}")
    for page in PAGES
    for number, source in enumerate(PYTHON_BLOCK.findall(page.read_text("utf-8")), start=1)
]


@pytest.mark.parametrize("source", EXAMPLES)
def test_each_example_runs(source):
    """A session must print what it shows, and a script must run to its end."""
    if not source.startswith(">>>"):
        exec(source, {})
        return
    session = doctest.DocTestParser().get_doctest(source, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(session)
    assert (result.failed, result.attempted) == (0, source.count(">>> "))


def test_no_example_is_skipped():
    """As one would be under another label, under none, or with its fence indented."""
    assert EXAMPLES
    for page in PAGES:
        rest = PYTHON_BLOCK.sub("", page.read_text("utf-8"))
        assert not re.findall(r"(?mi)^\s*(?:``` ?py|>>> |from [\w.]+ import ).*", rest), page.name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_version_has_its_changelog_and_its_stored_data():
    assert __version__.replace(".", "") in anchors(ROOT / "CHANGELOG.md")
    assert (ROOT / "tests/releases" / __version__).is_dir()
