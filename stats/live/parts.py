"""HTML that is rendered once for all who share it, and kept while it is in use."""

import re
from collections.abc import Hashable

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

_INDENTATION = re.compile(r"\n\s+")


class Parts:
    """It keeps the parts of the last update, and no others."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._parts: dict[Hashable, SafeString] = {}
        self._earlier: dict[Hashable, SafeString] = {}

    def begin_update(self) -> None:
        self._earlier, self._parts = self._parts, {}

    def render(self, name: str, **context: Hashable) -> SafeString:
        key = get_language(), name, *context.values()
        if key not in self._parts:
            self._parts[key] = self._earlier.get(key) or self._render(name, context)
        return self._parts[key]

    def _render(self, name: str, context: dict[str, Hashable]) -> SafeString:
        """Indentation would be half of what each socket is sent."""
        html = render_to_string(f"{self._folder}/{name}.html", context)
        return SafeString(_INDENTATION.sub("\n", html))
