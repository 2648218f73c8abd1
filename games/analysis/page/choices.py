"""The rule sets by where a game comes from, and the goals, in a player's words."""

from django.utils.translation import gettext as _

from games.analysis.models import Search
from games.engine import RULE_SETS
from games.engine.cards import ACE, JACK, KING, QUEEN
from games.solver.goals import GOALS, value_of
from games.text.words import rules_title


def sources() -> list[tuple[str, str]]:
    """A rule set goes by its title, unless another name would tell a stranger more."""
    names = {
        "relaxed-pyramid": _("Microsoft Solitaire Collection"),
        "king-tut": _("King Tut, or Tut’s Tomb"),
        "king-tut-draw-1": _("King Tut, draw one"),
        "pyramid": _("Classic Pyramid, three passes"),
        "pyramid-1-pass": _("Classic Pyramid, one pass"),
        "pyramid-unlimited": _("Classic Pyramid, unlimited"),
    }
    others = [(name, rules_title(rules)) for name, rules in RULE_SETS.items() if name not in names]
    return [*names.items(), *others]


def goals() -> list[tuple[str, str]]:
    return [(Search.WIN, _("Win")), *((goal, goal_title(goal)) for goal in GOALS)]


def goal_title(goal: str) -> str:
    value = value_of(goal)
    if value is None:
        return _("Best score")
    # Translators: a goal, which is to remove as many cards of one rank as possible.
    named = {
        ACE: _("Most aces"),
        JACK: _("Most jacks"),
        QUEEN: _("Most queens"),
        KING: _("Most kings"),
    }
    return named.get(value) or _("Most %(number)ds") % {"number": value}
