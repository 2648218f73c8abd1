"""The import graph of the site's JavaScript, so that a page can ask for all of it at once."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


@cache
def imports_of(script: str) -> tuple[str, ...]:
    """Every module that `script` imports, directly or not. Dynamic imports are left for later."""
    found = [script]
    for module in found:
        source = Path(str(finders.find(module))).read_text(encoding="utf-8")
        for relative in _IMPORT.findall(source):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found[1:])
