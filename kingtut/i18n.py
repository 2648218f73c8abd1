"""What a browser keeps for each language: the scripts' messages, and the name of the whole."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from games.players.language import in_this_language

A_YEAR = 365 * 24 * 60 * 60

# Without `packages`, every player would fetch the admin's messages too.
_ours = JavaScriptCatalog.as_view(packages=["kingtut"])


def edition() -> str:
    """To the service worker, another language is another release, with a cache of its own."""
    return f"{settings.RELEASE}-{get_language()}"


def catalog_address() -> str:
    return reverse("javascript-catalog", args=[settings.RELEASE], query=in_this_language())


@require_safe
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def javascript_catalog(request: HttpRequest, release: str) -> HttpResponseBase:
    """The address names release and language, so that a browser can keep the answer for good."""
    return _ours(request)
