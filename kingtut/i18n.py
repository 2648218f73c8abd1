"""What a browser keeps for each language: the scripts' messages, and the name of the whole."""

import re
from functools import cache
from typing import cast

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from games.players.language import PARAMETER, active, in_this_language, supported

A_YEAR = 365 * 24 * 60 * 60
_ESCAPE = re.compile(r"\\u(0[0-9a-f][89a-f][0-9a-f]|0[1-9a-f][0-9a-f]{2})")
"""Of a letter below U+1000. ASCII is left alone, as a quote or a backslash must be."""
_INDENTATION = re.compile(r"\n +")

# Without `packages`, every player would fetch the admin's messages too.
_ours = JavaScriptCatalog.as_view(packages=["kingtut"])


def edition() -> str:
    """To the service worker, another language is another release, with a cache of its own."""
    return f"{settings.RELEASE}-{active()}"


def catalog_address() -> str:
    return reverse("javascript-catalog", args=[settings.RELEASE], query=in_this_language())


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
