"""What the service worker keeps, and which kept page answers for which address.

It keeps every file in `static/` that no pattern here leaves out, so a new one needs no listing.
"""

from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

from games.deals.dailies import Kind
from games.engine import RULE_SETS
from games.players.language import in_this_language
from games.table.rulebook import GAMES
from games.web.stray_marks import LINK_ENDINGS
from kingtut import i18n

_GAMES = "|".join(game.rules.name for game in GAMES)
_DATE = r"(/\d{4}-\d\d-\d\d)?"
_DAILY = rf"daily{_DATE}(/({'|'.join(Kind)}))?"
TABLE_ADDRESSES = rf"^/((play(/[^/]+){{0,2}}|{_DAILY}|tuts-tomb|{_GAMES})/?)?$"
TODAY = rf"^/today{_DATE}/?$"
JOURNEY = r"^/journey/?$"
CHAMBERS = r"^/journey/[^/]+/?$"
PUZZLES = r"^/puzzles(/[^/]+)?/?$"
RULES = r"^/rules/?$"
TIPS = r"^/rules/tips/?$"
STATISTICS = r"^/stats(/history|/offline)?/?$"
DIALOGS = r"^/(games|settings)/$"
"""The chooser and Settings, which the table has too."""
LEFT_OUT = (
    "*.d.ts",
    "js/features/offline/worker.js",
    # Only launchers and link previews ask for these.
    "img/app/*",
    # Only pages that need the server use these.
    "css/admin/*",
    "css/analysis/*",
    "*js/features/analysis/*",
    "*js/pages/admin-deal.js",
    "*js/pages/question.js",
    "*js/pages/solution.js",
    "css/circles/pages.css",
    "*js/pages/group.js",
    "*js/pages/link.js",
    "*js/pages/recovery-link.js",
)
SOURCES_OF_BUNDLES = (
    "js/*",
    "css/pages/*",
    "css/help/*",
    "css/review/*",
    "css/circles/*",
    "css/daily/table.css",
    "css/table/*",
)
ALSO_UNBUNDLED = (
    "css/table/cards.css",
    "css/help/tags.css",
    "css/help/lens.css",
    "css/help/guide.css",
)


def kept_files() -> list[str]:
    """Every static file of ours that a page may ask for offline."""
    folder = Path(settings.STATICFILES_DIRS[0])
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*[!~]"))
    unused = (*LEFT_OUT, *(["built/*"] if settings.DEBUG else SOURCES_OF_BUNDLES))
    ours = (name for name in names if not any(fnmatch(name, pattern) for pattern in unused))
    return sorted({*ours, *ALSO_UNBUNDLED})


def plan() -> dict[str, Any]:
    """The service worker's `Plan`. Each page in it must be the same for all in a language.

    The first stand-in whose addresses match is used. One that is `whole` is as good as the
    server's page, so the worker waits only briefly before it shows that one.
    """

    def page(name: str, *args: str) -> str:
        return reverse(name, args=args, query=in_this_language())

    rules_of_games = [
        {
            "addresses": rf"^/rules/{name}/?$",
            "page": page("offline:game-rules", name),
            "whole": True,
        }
        for name in RULE_SETS
    ]
    catalogs = {i18n.catalog_address(), i18n.catalog_address(first_move=True)}
    return {
        "release": i18n.edition(),
        "debug": settings.DEBUG,
        "files": [*map(static, kept_files()), *sorted(catalogs)],
        "pool": reverse("games:deals"),
        "admin": reverse("admin:index"),
        "linkEndings": LINK_ENDINGS,
        "standIns": [
            {"addresses": TABLE_ADDRESSES, "page": page("offline:shell"), "whole": True},
            {"addresses": JOURNEY, "page": page("offline:journey"), "whole": True},
            {"addresses": CHAMBERS, "page": page("offline:chamber"), "whole": True},
            {"addresses": PUZZLES, "page": page("offline:puzzles"), "whole": True},
            {"addresses": RULES, "page": page("offline:rules"), "whole": True},
            {"addresses": TIPS, "page": page("offline:tips"), "whole": True},
            *rules_of_games,
            {"addresses": TODAY, "page": page("offline:today"), "whole": False, "wait": 2500},
            {"addresses": STATISTICS, "page": page("personal:offline"), "whole": False},
            {"addresses": DIALOGS, "page": page("offline:shell"), "whole": False, "wait": 2500},
            {"addresses": "", "page": page("offline:unreachable"), "whole": False},
        ],
    }
