"""Which language a request is answered in. Addresses are the same in all of them."""

from functools import cached_property

from django.conf import settings
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.urls import reverse
from django.utils import translation

from games.players import preferences

PARAMETER = "language"
"""For what is kept under its address, or fetched without cookies. It is not remembered."""
HEADER = "X-Page-Language"
"""From an open table, whose board must not be sent back in a language chosen since."""


def supported(code: str | None) -> str | None:
    return code if code in dict(settings.LANGUAGES) else None


def active() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


def in_this_language() -> dict[str, str]:
    """The query that asks for the language that is active now."""
    return {PARAMETER: active()}


class LanguageMiddleware(LocaleMiddleware):
    """The player's setting comes before the browser's wish. The admin is in English."""

    @cached_property
    def admin_path(self) -> str:
        return reverse("admin:index")

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith(self.admin_path):
            language = settings.LANGUAGE_CODE
        else:
            language = (
                supported(request.GET.get(PARAMETER) or request.headers.get(HEADER))
                or supported(preferences.read(request)["language"])
                or translation.get_language_from_request(request)
            )
        translation.activate(language)
