"""A player's settings. They live in the browser, in a cookie that scripts and the server share."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games.engine import RULE_SETS, Rules
from games.players.identity import COOKIE_AGE

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

COOKIE = "kingtut_settings"


@dataclass(frozen=True)
class Setting:
    """One setting. The first choice is the default; without choices it is a switch."""

    name: str
    label: StrOrPromise
    choices: tuple[tuple[str, StrOrPromise], ...] = ()
    """Each stored value, with its label."""
    on: bool = False
    note: StrOrPromise = ""
    needs_script: bool = False

    @property
    def default(self) -> str:
        if self.choices:
            return self.choices[0][0]
        return "on" if self.on else "off"

    def allows(self, value: str) -> bool:
        if self.choices:
            return value in dict(self.choices)
        return value in ("on", "off")


DEALS = Setting(
    "deals",
    _("Level"),
    (
        ("winnable", _("Suits me")),
        ("easy", _("Easy")),
        ("medium", _("Medium")),
        ("hard", _("Hard")),
        ("random", _("Random")),
    ),
)
_COLOURS = (
    ("lapis", _("Lapis")),
    ("malachite", _("Malachite")),
    ("carnelian", _("Carnelian")),
    ("amethyst", _("Amethyst")),
    ("onyx", _("Onyx")),
    ("sand", _("Sand")),
)
_COLOURS_TO_WIN = (
    ("nile", _("Nile")),
    ("sunset", _("Sunset")),
    ("reeds", _("Reeds")),
    ("granite", _("Granite")),
    ("night", _("Night sky")),
    ("treasury", _("Treasury")),
)
AUTOMATIC = "auto"
# Translators: the language that the browser asks for.
LANGUAGE = Setting("language", _("Language"), ((AUTOMATIC, _("Automatic")), *settings.LANGUAGES))
COLOUR = Setting("colour", _("Colour"), (*_COLOURS, *_COLOURS_TO_WIN))
BACK = Setting(
    "back",
    _("Card back"),
    (
        ("pyramid", _("Pyramid")),
        ("scarab", _("Scarab")),
        ("lotus", _("Lotus")),
        ("eye", _("Eye of Horus")),
        ("falcon", _("Falcon")),
        ("cat", _("Cat")),
        ("mask", _("Golden mask")),
    ),
)
SWITCHES = (
    Setting(
        "guide",
        _("Guide"),
        note=_("Takes back a move that would lose, and says why. Each catch counts as help."),
        needs_script=True,
    ),
    Setting("score", _("Show the score"), on=True),
    Setting("clock", _("Show the clock"), on=True),
    Setting("sounds", _("Sounds"), needs_script=True),
    Setting("partner", _("Remind me which card pairs")),
)
COMFORTS = (
    Setting(
        "one_tap",
        _("One-tap pairs"),
        note=_("When a card has only one partner free, a tap takes them both."),
    ),
    Setting("large", _("Extra-large ranks")),
    Setting("suits", _("Four-colour pack")),
    Setting("contrast", _("High contrast")),
    Setting("left", _("Left-handed layout")),
    Setting("motion", _("Animation"), on=True, needs_script=True),
    Setting("keys", _("Single-key shortcuts"), on=True, needs_script=True),
)
FORM = {
    "language": LANGUAGE,
    "colour": COLOUR,
    "treasures": dict(_COLOURS_TO_WIN),
    "switches": SWITCHES,
    "comforts": COMFORTS,
}
"""What `games/settings_fields.html` lays out. A table that is won shows only while in use."""
_SWITCHES = {setting.name: setting for setting in (*SWITCHES, *COMFORTS)}
_ELSEWHERE = (
    Setting("rules", "", tuple((name, "") for name in RULE_SETS)),
    DEALS,
    Setting("lens", _("Stock lens")),
    # The rules last asked of the solver, which may be another app's. At first, the table's.
    Setting("solver", "", tuple((name, "") for name in ("table", *RULE_SETS))),
    BACK,
)
"""The settings with no row: made in the chooser, on the table, at the solver, or on the journey."""
SETTINGS = {setting.name: setting for setting in (*_ELSEWHERE, LANGUAGE, COLOUR)} | _SWITCHES
DEFAULTS = {name: setting.default for name, setting in SETTINGS.items()}


def chosen_rules(values: Mapping[str, str]) -> Rules:
    return RULE_SETS[values["rules"]]


def read(request: HttpRequest) -> dict[str, str]:
    return _valid(_stored(request))


def has_chosen_rules(request: HttpRequest) -> bool:
    return "rules" in _stored(request)


def _stored(request: HttpRequest) -> dict[str, str]:
    """Earlier releases stored the rules as a game and its options, and had an `indicator` where the
    guide now is. Scripts upgrade those too."""
    stored = dict(parse_qsl(request.COOKIES.get(COOKIE, "")))
    if "indicator" in stored:
        stored.setdefault("guide", stored["indicator"])
    if "rules" in stored or not (game := stored.get("game")):
        return stored
    variants = {
        "king-tut": {"1": "king-tut-draw-1"}.get(stored.get("draw", "")),
        "pyramid": {"1": "pyramid-1-pass", "0": "pyramid-unlimited"}.get(stored.get("passes", "")),
    }
    return stored | {"rules": variants.get(game) or game}


def choose_rules(request: HttpRequest, response: HttpResponse, rules: Rules) -> None:
    """The settings follow the game on the table, so that Play and New agree with it."""
    values = read(request)
    if chosen_rules(values) != rules:
        write(request, response, values | {"rules": rules.name})


def from_form(request: HttpRequest) -> dict[str, str]:
    """A switch that is off is absent from a form. Any other setting stays unless sent."""
    return _valid(read(request) | dict.fromkeys(_SWITCHES, "off") | request.POST.dict())


def write(request: HttpRequest, response: HttpResponse, values: Mapping[str, str]) -> None:
    changed = {name: value for name, value in values.items() if value != DEFAULTS[name]}
    # The rules are written even when they are the default, as `has_chosen_rules` looks for them.
    text = urlencode({"rules": values["rules"]} | changed)
    secure = request.is_secure()
    response.set_cookie(COOKIE, text, max_age=COOKIE_AGE, samesite="Lax", secure=secure)


def _valid(values: Mapping[str, str]) -> dict[str, str]:
    return {
        name: values[name] if setting.allows(values.get(name, "")) else setting.default
        for name, setting in SETTINGS.items()
    }
