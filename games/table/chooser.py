"""What the chooser offers. `static/js/features/chooser/` fills in the same for the dialog."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.deals.grades import GRADES, HIGHEST
from games.engine import Rules
from games.engine.triangle import SLOTS
from games.models import Game
from games.players import preferences
from games.table.rulebook import GAMES, Section
from games.text.words import rules_title


class Offer(NamedTuple):
    game: Section
    rules: Rules
    """The one of its rule sets that was chosen last."""
    going: str

    @property
    def address(self) -> str:
        if self.rules == self.game.rules:
            return reverse(f"games:{self.rules.name}")
        return reverse("games:play", args=[self.rules.name])


def chooser_context(
    settings: Mapping[str, str], going: Mapping[str, Game] | None = None, grade: int | None = None
) -> dict[str, Any]:
    chosen = preferences.chosen_rules(settings)
    offers = []
    for game in GAMES:
        rules = preferences.chosen_rules({**settings, "game": game.rules.name})
        offers.append(Offer(game, rules, _going(game, going or {})))
    return {
        "offers": offers,
        "chosen": chosen,
        "levels": [(value, label, GRADES.get(value)) for value, label in preferences.DEALS.choices],
        "grade": _grade(grade, chosen) if grade else "",
    }


def _going(game: Section, going: Mapping[str, Game]) -> str:
    sentences = []
    for rules in (game.rules, *game.variants):
        if row := going.get(rules.name):
            left = SLOTS - row.cleared
            message = ngettext(
                "%(rules)s: in progress, %(count)d card left.",
                "%(rules)s: in progress, %(count)d cards left.",
                left,
            )
            sentences.append(message % {"rules": rules_title(rules), "count": left})
    return " ".join(sentences)


def _grade(grade: int, rules: Rules) -> str:
    values = {"grade": grade, "highest": HIGHEST, "rules": rules_title(rules)}
    return _("You are at level %(grade)d of %(highest)d in %(rules)s.") % values
