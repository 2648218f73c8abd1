"""What a browser keeps for each language: the scripts' messages, and the name of the whole."""

import re
from functools import cache
from typing import Any, cast

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from games.players.language import PARAMETER, active, in_this_language, supported
from games.web.modules import bundled, source_with_imports

A_YEAR = 365 * 24 * 60 * 60
_ESCAPE = re.compile(r"\\u(0[0-9a-f][89a-f][0-9a-f]|0[1-9a-f][0-9a-f]{2})")
"""Of a letter below U+1000. ASCII is left alone, as a quote or a backslash must be."""
_INDENTATION = re.compile(r"\n +")

FIRST_MOVE = "first-move"
"""The part of the messages that the table needs before a move can be made."""


class _Catalog(JavaScriptCatalog):
    # Without this, every player would fetch the admin's messages too.
    packages = ["kingtut"]

    def get_catalog(self) -> dict[str, Any]:
        catalog = super().get_catalog()
        if self.request.GET.get("part") != FIRST_MOVE:
            return catalog
        source = source_with_imports(bundled("js/pages/table.js"))
        # A message is written out where it is used. A context comes before it, up to U+0004.
        return {key: text for key, text in catalog.items() if key.split("\x04")[-1] in source}


_ours = _Catalog.as_view()


def edition() -> str:
    """To the service worker, another language is another release, with a cache of its own."""
    return f"{settings.RELEASE}-{active()}"


def catalog_address(*, first_move: bool = False) -> str:
    """English has no messages to fetch, and so no need of two addresses."""
    part = {"part": FIRST_MOVE} if first_move and active() != settings.LANGUAGE_CODE else {}
    return reverse("javascript-catalog", args=[settings.RELEASE], query=part | in_this_language())


@require_safe
def javascript_catalog(request: HttpRequest, release: str) -> HttpResponse:
    """An address that names both release and language can be kept for good."""
    # Django writes it indented and in ASCII, and the first move waits for every byte.
    script = _ESCAPE.sub(
        lambda match: chr(int(match[1], 16)), cast(HttpResponse, _ours(request)).text
    )
    response = HttpResponse(_INDENTATION.sub("\n", script), "text/javascript; charset=utf-8")
    if "br" in request.headers.get("Accept-Encoding", "").replace(",", " ").split():
        response.content = _compressed(response.content)
        response["Content-Encoding"] = "br"
    patch_vary_headers(response, ["Accept-Encoding"])
    if supported(request.GET.get(PARAMETER)):
        patch_cache_control(response, public=True, max_age=A_YEAR, immutable=True)
    return response


@cache
def _compressed(script: bytes) -> bytes:
    """Django's middleware has only gzip, whose result is a fifth larger."""
    return cast(bytes, brotli.compress(script))
