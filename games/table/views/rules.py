"""The rules. These pages are the same for everyone, so they can be kept for reading offline."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.deals.winnable import shipped_shares
from games.engine import RULE_SETS
from games.table import diagrams, rulebook


@require_safe
def basics(request: HttpRequest) -> HttpResponse:
    context = {
        "section": "rules",
        "games": rulebook.GAMES,
        "shares": rulebook.shares(),
        "pairs": diagrams.PAIRS,
        "example": diagrams.EXAMPLE,
    }
    return render(request, "games/rules.html", context)


@require_safe
def of_game(request: HttpRequest, name: str) -> HttpResponse:
    if name not in RULE_SETS:
        raise Http404
    rules, family = RULE_SETS[name], rulebook.family_of(name)
    context = {
        "section": "rules",
        "rules": rules,
        "line": next(each.line for each in family if each.rules == rules),
        "sentences": rulebook.describe(rules),
        "share": shipped_shares()[name],
        "relatives": [each.rules for each in family if each.rules != rules],
    }
    return render(request, "games/rules/game.html", context)


@require_safe
def tips(request: HttpRequest) -> HttpResponse:
    context = {"section": "rules", "regrouping": diagrams.REGROUPING}
    return render(request, "games/rules/tips.html", context)
