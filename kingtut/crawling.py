"""What search engines are told of the site."""

from typing import Any

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.table.rulebook import GAMES
from games.web.links import whole_address

PAGES = (
    "games:home",
    *(f"games:{game.rules.name}" for game in GAMES),
    "games:chooser",
    "games:journey",
    "games:puzzles",
    "today:page",
    "daily:table",
    "daily:rankings",
    "circles:list",
    "games:rules",
    "analysis:question",
)
CLOSED = ("/admin/", "/offline/", "/settings/", "/stats/")
"""Deals and puzzles stay open, as a chat fetches a link's preview by the same rules."""


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> tuple[str, ...]:
        return PAGES

    def location(self, item: str) -> str:
        return reverse(item)

    def get_protocol(self, protocol: str | None = None) -> str:
        return settings.SITE_URL.scheme if settings.SITE_URL else super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return settings.SITE_URL.netloc if settings.SITE_URL else super().get_domain(site)


@require_safe
@cache_control(public=True, max_age=3600)
def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        *(f"Disallow: {path}" for path in CLOSED),
        "",
        f"Sitemap: {whole_address(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", "text/plain; charset=utf-8")
