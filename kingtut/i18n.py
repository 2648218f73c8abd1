"""The messages of the site's scripts, in the form that Django's JavaScript catalogue gives them."""

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

A_YEAR = 365 * 24 * 60 * 60

# Without `packages`, every player would fetch the admin's messages too.
_ours = JavaScriptCatalog.as_view(packages=["kingtut"])


@require_safe
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def javascript_catalog(request: HttpRequest, release: str) -> HttpResponseBase:
    """The address names the release only so that a browser can keep the answer for good."""
    return _ours(request)
