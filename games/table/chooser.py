"""What the chooser offers. `static/js/features/chooser/` fills in the same for the dialog."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.deals.grades import GRADES, HIGHEST
from games.engine import Rules
from games.engine.rules import Goal
from games.models import Game
from games.players import preferences
from games.table import wording
from games.table.rulebook import GAMES
from games.text.words import rules_title

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Offer(NamedTuple):
    rules: Rules
    line: "StrOrPromise"
    address: str
    going: str


def chooser_context(
    settings: Mapping[str, str], going: Mapping[str, Game] | None = None, grade: int | None = None
) -> dict[str, Any]:
    def offer(rules: Rules, line: "StrOrPromise", address: str) -> Offer:
        game = (going or {}).get(rules.name)
        return Offer(rules, line, address, _in_progress(rules, game.cleared) if game else "")

    leading: list[Offer] = []
    others: list[Offer] = []
    for game in GAMES:
        group = leading if game.leads else others
        group.append(offer(game.rules, game.line, reverse(f"games:{game.rules.name}")))
    for game in GAMES:
        for rules, line in game.variants:
            others.append(offer(rules, line, reverse("games:play", args=[rules.name])))
    chosen = preferences.chosen_rules(settings)
    return {
        "leading_offers": leading,
        "other_offers": others,
        "chosen": chosen,
        "chosen_is_other": any(each.rules == chosen for each in others),
        "levels": [(value, label, _note(value)) for value, label in preferences.DEALS.choices],
        "grade": _grade(grade, chosen) if grade else "",
    }


def _in_progress(rules: Rules, cleared: int) -> str:
    left = rules.goal_size - cleared
    if rules.goal is Goal.ACES:
        message = ngettext(
            "In progress, %(count)d ace left.", "In progress, %(count)d aces left.", left
        )
    else:
        message = ngettext(
            "In progress, %(count)d card left.", "In progress, %(count)d cards left.", left
        )
    return message % {"count": left}


def _note(deals: str) -> str:
    """What a choice of deals comes to, on the one scale of levels."""
    if deals in GRADES:
        return wording.levels(deals)
    # Translators: each is in small print, under the name of a choice of deals.
    return _("may be impossible") if deals == "random" else _("your own level")


def _grade(grade: int, rules: Rules) -> str:
    values = {"grade": grade, "highest": HIGHEST, "rules": rules_title(rules)}
    return _("You are at level %(grade)d of %(highest)d in %(rules)s.") % values
