"""Which of the site's scripts a page is given, and what they import."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

_IMPORT = re.compile(r'\b(?:import|from)\s?"(\.[^"]+)";')


def bundled(source: str) -> str:
    """The file that `scripts/bundle.js` makes of a source, or while debugging the source itself."""
    return source if settings.DEBUG else f"built/{source}"


@cache
def imports_of(script: str) -> tuple[str, ...]:
    """Every module that `script` imports, directly or not. Dynamic imports are left for later."""
    found = [script]
    for module in found:
        for relative in _IMPORT.findall(_source(module)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found[1:])


@cache
def source_with_imports(script: str) -> str:
    return "".join(map(_source, (script, *imports_of(script))))


def _source(module: str) -> str:
    return Path(str(finders.find(module))).read_text(encoding="utf-8")
