"""/solver/: the form, and where it leads."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.models import Search
from games.analysis.page.forms import TOO_LARGE, QuestionForm
from games.deals.decks import Reading
from games.deals.setups import GONE, Setup
from games.engine import KING_TUT, RULE_SETS, NotationError, Rules
from games.engine.cards import RANKS
from games.players import limits, preferences
from games.players.identity import visitor
from games.table.rulebook import describe
from games.web.forms import page_or_form

MAX_DECKS_IN_ADDRESS = 20
"""A proxy may allow an answer's headers only 4 KiB. A longer list is the answer to its POST."""


@page_or_form
def question(request: HttpRequest) -> HttpResponse:
    visitor(request)
    chosen = preferences.read(request)
    if request.method == "POST":
        form = QuestionForm(request.POST, request.FILES)
    elif request.GET.keys() & {"board", "deal", "cards"}:
        form = QuestionForm(request.GET)
    else:
        usual = RULE_SETS.get(chosen["solver"], preferences.chosen_rules(chosen)).name
        form = QuestionForm(initial={"rules": usual} | request.GET.dict())
    if not form.is_valid():
        context = {"section": "solver", "form": form, **_pad(request.GET)}
        return render(request, "analysis/question.html", context, status=_status(form))
    rules, goal = form.cleaned_data["rules"], form.cleaned_data["goal"]
    response = _show(request, rules, goal, form.cleaned_data["readings"])
    asked_here = request.method == "POST" or form.cleaned_data["board"]
    # Back finds a page that answered a POST only under the cookies that it was sent with.
    if asked_here and response.status_code == HTTPStatus.FOUND:
        preferences.write(request, response, chosen | {"solver": rules.name})
    return response


def _status(form: QuestionForm) -> int:
    if any(form.has_error(field, TOO_LARGE) for field in form.errors):
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE.value
    return HTTPStatus.BAD_REQUEST.value if form.is_bound else HTTPStatus.OK.value


def _pad(query: QueryDict) -> dict[str, Any]:
    """The context of `analysis/pad.html`."""
    return {
        "ranks": [(rank, rank.replace("T", "10")) for rank in RANKS],
        # Translators: how often the waste has been turned over.
        "turned_over": [_("Never"), _("Once"), _("Twice or more")],
        "descriptions": {name: " ".join(describe(rules)) for name, rules in RULE_SETS.items()},
        "to_edit": _entry(query.get("edit", ""), query.get("rules", KING_TUT.name)),
        "most_bytes": limits.MAX_UPLOAD_BYTES,
        "too_large": limits.too_large_to_solve(),
    }


def _entry(code: str, rules: str) -> dict[str, Any] | None:
    """A board as an `Entry` of `features/analysis/entry.js`."""
    try:
        setup = Setup.parse(code, Rules.named(rules).layout)
    except NotationError:
        return None
    piles = {"pyramid": setup.pyramid, "stock": setup.stock, "waste": setup.waste}
    ranks = {name: "".join(str(card or GONE)[0] for card in pile) for name, pile in piles.items()}
    # If a fresh deal is changed into a game under way, its waste and pass have yet to be asked.
    if setup.deal:
        return ranks | {"ended": [], "pass": 0, "cursor": None}
    return ranks | {"ended": ["stock", "waste"], "pass": setup.pass_number, "cursor": None}


def _show(request: HttpRequest, rules: Rules, goal: str, readings: list[Reading]) -> HttpResponse:
    query = {} if goal == Search.WIN else {"goal": goal}
    if len(readings) == 1:
        return redirect(
            reverse("analysis:answer", args=[rules.name, readings[0].setup], query=query)
        )
    setups = [reading.setup for reading in readings]
    if request.method == "POST" and len(setups) <= MAX_DECKS_IN_ADDRESS:
        query |= {"rules": rules.name, "cards": "\n".join(map(str, setups))}
        return redirect(reverse("analysis:question", query=query))
    listed = [(setup, _first_cards(setup)) for setup in setups]
    return render(request, "analysis/decks.html", {"rules": rules, "setups": listed, "goal": goal})


def _first_cards(setup: Setup) -> str:
    letters = 2 if setup.has_own_suits else 1
    return " ".join(str(card)[:letters] for card in setup.cards[:6])
