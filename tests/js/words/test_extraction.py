"""xgettext can lose its way in a template literal or a regular expression, and says nothing."""

import re
import subprocess

from django.conf import settings

from tests.support.needs import program

SCRIPTS = settings.BASE_DIR / "static/js"
CALL = re.compile(r"(?<![\w.])[np]?gettext\(")
TRANSLATORS_COMMENT = re.compile(r"Translators: .*")


def test_every_call_and_every_comment_reaches_the_translator():
    sources = {path: path.read_text("utf-8") for path in SCRIPTS.rglob("*.js")}
    command = [program("xgettext"), "--from-code=UTF-8", "--add-comments=Translators", "--output=-"]
    catalogue = subprocess.check_output([*command, *sources], encoding="utf-8")
    for path, source in sources.items():
        # A catalogue names a line once, however many messages it has.
        lines_with_calls = [line for line in source.splitlines() if CALL.search(line)]
        found = set(re.findall(rf"{re.escape(str(path))}:(\d+)", catalogue))
        assert len(found) == len(lines_with_calls), path
        for comment in TRANSLATORS_COMMENT.findall(source):
            assert comment in catalogue, path
