import posixpath
import re

from django.conf import settings
from django.contrib.staticfiles import finders

STATIC = settings.BASE_DIR / "static"


def test_every_sheet_that_is_imported_exists():
    imported = [
        posixpath.normpath(f"{sheet.parent.relative_to(STATIC).as_posix()}/{relative}")
        for sheet in STATIC.rglob("*.css")
        for relative in re.findall(r'@import url\("([^"]+)"\)', sheet.read_text("utf-8"))
    ]
    assert imported
    assert [name for name in imported if not finders.find(name)] == []
