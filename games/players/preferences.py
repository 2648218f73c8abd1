"""A player's settings. They live in the browser, in a cookie that scripts and the server share."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from games.engine import RULE_SETS, Rules
from games.players.identity import COOKIE_AGE

COOKIE = "kingtut_settings"


@dataclass(frozen=True)
class Setting:
    """One row of Settings. The first choice is the default; without choices it is a switch."""

    name: str
    label: str
    choices: tuple[tuple[str, str], ...] = ()
    on: bool = False
    note: str = ""
    needs_script: bool = False

    @property
    def default(self) -> str:
        return self.choices[0][0] if self.choices else "on" if self.on else "off"

    def allows(self, value: str) -> bool:
        return value in (dict(self.choices) or ("on", "off"))


def _titled(*values: str) -> tuple[tuple[str, str], ...]:
    return tuple((value, value.capitalize()) for value in values)


GAMES = tuple(
    (name, RULE_SETS[name].title)
    for name in ("king-tut", "pyramid", "relaxed-pyramid", "strict-pyramid")
)
GROUPS = {
    "Game": (
        Setting("game", "Game", GAMES),
        Setting("draw", "Draw", (("3", "Three cards"), ("1", "One card"))),
        Setting("passes", "Passes", (("3", "Three"), ("1", "One"), ("0", "Unlimited"))),
        Setting(
            "deals",
            "New deals",
            _titled("winnable", "easy", "medium", "hard", "random"),
            note="Only a random deal may be impossible.",
        ),
    ),
    "Table": (
        Setting("colour", "Colour", _titled("lapis", "malachite", "carnelian", "amethyst", "onyx")),
        Setting("clock", "Show the clock", on=True),
        Setting("sounds", "Sounds", needs_script=True),
    ),
    "Help": (
        Setting("partner", "Remind me which card pairs"),
        Setting("lens", "Stock lens", note="King Tut's stock, in its threes.", needs_script=True),
        Setting("indicator", "Show if I can still win", note="Counts as help.", needs_script=True),
    ),
    "Comfort": (
        Setting("large", "Extra-large ranks"),
        Setting("suits", "Four-colour pack"),
        Setting("contrast", "High contrast"),
        Setting("left", "Left-handed layout"),
        Setting("motion", "Animation", on=True, needs_script=True),
        Setting("keys", "Single-key shortcuts", on=True, needs_script=True),
    ),
}
SETTINGS = {setting.name: setting for group in GROUPS.values() for setting in group}
DEFAULTS = {name: setting.default for name, setting in SETTINGS.items()}

_VARIANTS = {
    "king-tut-draw-1": {"game": "king-tut", "draw": "1"},
    "king-tut": {"game": "king-tut", "draw": "3"},
    "pyramid": {"game": "pyramid", "passes": "3"},
    "pyramid-1-pass": {"game": "pyramid", "passes": "1"},
    "pyramid-unlimited": {"game": "pyramid", "passes": "0"},
}
CHOOSING = {name: _VARIANTS.get(name, {"game": name}) for name in RULE_SETS}
"""For each rule set, the settings that choose it."""


def chosen_rules(values: Mapping[str, str]) -> Rules:
    return next(
        RULE_SETS[name] for name, need in CHOOSING.items() if need.items() <= values.items()
    )


def read(request: HttpRequest) -> dict[str, str]:
    return _valid(dict(parse_qsl(request.COOKIES.get(COOKIE, ""))))


def from_form(fields: Mapping[str, object]) -> dict[str, str]:
    """A switch that is off is absent from a form."""
    return _valid({name: str(fields.get(name, "off")) for name in SETTINGS})


def write(request: HttpRequest, response: HttpResponse, values: Mapping[str, str]) -> None:
    changed = urlencode({name: value for name, value in values.items() if value != DEFAULTS[name]})
    secure = request.is_secure()
    response.set_cookie(COOKIE, changed, max_age=COOKIE_AGE, samesite="Lax", secure=secure)


def _valid(values: Mapping[str, str]) -> dict[str, str]:
    return {
        name: values[name] if setting.allows(values.get(name, "")) else setting.default
        for name, setting in SETTINGS.items()
    }
