"""A day's three dailies: what each is played under, how hard it is, and its address.

The twin of `static/js/daily-kinds.js`.
"""

from datetime import date
from enum import StrEnum

from games.engine import KING_TUT, RULE_SETS, Rules
from games.solver import Level
from games.text.words import rules_title


class Kind(StrEnum):
    """In the order that they are offered, the gentlest first."""

    PYRAMID = "pyramid"
    KING_TUT = "king-tut"
    SPECIAL = "special"


RULES = {
    Kind.PYRAMID: [RULE_SETS["relaxed-pyramid"]],
    Kind.KING_TUT: [KING_TUT],
    Kind.SPECIAL: [RULE_SETS["giza"], RULE_SETS["four-aces"], RULE_SETS["triangle"]],
}
"""Where a kind has several rule sets, they take a day each in turn."""

LEVELS = {
    Kind.PYRAMID: [Level.EASY] * 7,
    Kind.KING_TUT: [Level.EASY] * 2 + [Level.MEDIUM] * 3 + [Level.HARD] * 2,
    Kind.SPECIAL: [Level.MEDIUM] * 7,
}
"""From Monday to Sunday."""


def rules_on(day: date, kind: Kind) -> Rules:
    return RULES[kind][day.toordinal() % len(RULES[kind])]


def level_on(day: date, kind: Kind) -> Level:
    return LEVELS[kind][day.weekday()]


def kind_of(rules: Rules) -> Kind:
    return next(kind for kind in Kind if rules in RULES[kind])


def title_of(rules: Rules) -> str:
    """The day has one Pyramid, so its name need not say which."""
    return rules_title(RULE_SETS["pyramid"] if kind_of(rules) is Kind.PYRAMID else rules)


def address_of(day: date, kind: Kind) -> str:
    """King Tut's names no kind."""
    return f"/daily/{day}/" if kind is Kind.KING_TUT else f"/daily/{day}/{kind}/"
