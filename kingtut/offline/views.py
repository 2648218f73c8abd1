"""None of these asks who is calling or reads the database, so only the language changes them."""

import json
import uuid
from functools import partial
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import get_language, get_language_bidi
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from games.engine import KING_TUT, Deal, History
from games.journey.views.chamber import empty_chamber
from games.journey.views.map import map_page
from games.players.context import View, same_for_everyone
from games.puzzles.views import empty_table
from games.table.table import Table
from games.table.views import rules as rule_book
from games.table.views.play import table_context
from kingtut.offline.plan import plan
from stats.today.views import offline_page

LAPIS = "#0a1936"
"""`--table-deep` of the default colour, for what is drawn before any style sheet is read."""


@require_safe
@cache_control(no_cache=True)
@same_for_everyone
def shell(request: HttpRequest) -> HttpResponse:
    """The table with any 52 cards, which the browser deals again before it shows them."""
    table = Table(uuid.UUID(int=0), History.replay(KING_TUT, Deal.numbered(1), []))
    return render(request, "offline/shell.html", table_context(request, table) | {"record": None})


def _copy_of(view: View) -> View:
    """A page that has an address of its own, as the service worker keeps it."""

    @require_safe
    @cache_control(no_cache=True)
    @same_for_everyone
    def copy(request: HttpRequest) -> HttpResponse:
        response = view(request)
        response["X-Robots-Tag"] = "noindex"
        return response

    return copy


journey = _copy_of(lambda request: map_page(request, {}))
chamber_shell = _copy_of(empty_chamber)
puzzle_shell = _copy_of(empty_table)
rules = _copy_of(rule_book.basics)
tips = _copy_of(rule_book.tips)
today = _copy_of(offline_page)


def game_rules(request: HttpRequest, name: str) -> HttpResponse:
    return _copy_of(partial(rule_book.of_game, name=name))(request)


@require_safe
@cache_control(no_cache=True)
@same_for_everyone
def unreachable(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/unreachable.html")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """The plan names the release, so each release changes these bytes and browsers install it."""
    source = Path(str(finders.find("js/features/offline/worker.js"))).read_text(encoding="utf-8")
    script = f"const PLAN = {json.dumps(plan())};\n{source}"
    return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
@cache_control(public=True, max_age=600)
@conditional_page
def manifest(request: HttpRequest) -> HttpResponse:
    """The PNG files in `static/img/app/` are drawn from SVG files. To renew them, run there:

    for size in 192 512; do rsvg-convert -w $size ../icon.svg -o icon-$size.png; done
    rsvg-convert -w 512 maskable.svg -o maskable-512.png
    rsvg-convert -w 180 maskable.svg -o apple-180.png
    rsvg-convert -w 1200 preview.svg -o preview.png

    The last is the picture in a link's preview. It has no words, so it serves every language.
    """
    icons = [("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable")]
    app = {
        "id": "/",
        "name": _("King Tut solitaire"),
        "short_name": _("King Tut"),
        "description": _(
            "King Tut and Pyramid solitaire, with deals that can be won. Works offline."
        ),
        "lang": get_language(),
        "dir": "rtl" if get_language_bidi() else "ltr",
        "categories": ["games"],
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": LAPIS,
        "background_color": LAPIS,
        "icons": [
            {
                "src": static(f"img/app/{name}-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
        "shortcuts": [
            {"name": _("Today"), "url": "/today/"},
            {"name": _("Journey"), "url": "/journey/"},
            {"name": _("Statistics"), "url": "/stats/"},
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """For whatever does not read a page's links, or cannot draw an SVG icon."""
    return redirect(static("img/app/icon-192.png"))
