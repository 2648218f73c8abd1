"""The addresses that show a game."""

import time
import uuid
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.engine import Card, Deal, EngineError, Move, Position, Rules
from games.engine.cards import KING
from games.players import preferences
from games.players.identity import visitor
from games.table import addresses
from games.table.board import board_of
from games.table.panels import panels_for
from games.table.table import Table
from games.web.errors import error_page
from games.words import explain_with_full_stop, rank_name


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    chosen = preferences.read(request)
    rules = preferences.chosen_rules(chosen)
    return _show(request, addresses.last_played(visitor(request).player, rules, chosen["deals"]))


@require_safe
def play(request: HttpRequest, rules: str, deal: str | None = None) -> HttpResponse:
    try:
        rule_set = Rules.named(rules)
        layout = Deal.parse(deal) if deal else None
    except EngineError as error:
        return error_page(request, 404, explain_with_full_stop(error))
    if layout:
        return show_deal(request, rule_set, layout)
    wanted = preferences.read(request)["deals"]
    return _show(request, addresses.under_rules(visitor(request).player, rule_set, wanted))


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    """Where the form that asks for a deal number leads. With no number, to the casual game."""
    preferred = preferences.chosen_rules(preferences.read(request))
    try:
        rules = Rules.named(request.GET.get("rules", preferred.name))
        typed = "".join(request.GET.get("deal", "").split()).replace(",", "").lstrip("#")
        if not typed:
            return redirect("games:play", rules.name)
        return redirect("games:play", rules.name, str(Deal.parse(typed)))
    except EngineError as error:
        return error_page(request, 400, explain_with_full_stop(error))


def show_deal(request: HttpRequest, rules: Rules, deal: Deal) -> HttpResponse:
    """The table with this deal on it, resumed if the player has a game there."""
    return _show(
        request, addresses.at_deal(visitor(request).player, rules, deal, named_game(request))
    )


def named_game(request: HttpRequest) -> uuid.UUID | None:
    with suppress(ValueError):
        return uuid.UUID(request.GET.get("game", ""))
    return None


def table_context(table: Table) -> dict[str, Any]:
    """What `games/table.html` needs, with nothing personal in it but the table itself."""
    return {
        "table": table,
        "board": board_of(table.history, table.id),
        "groups": preferences.GROUPS,
        "choosing": preferences.CHOOSING,
    }


def _show(request: HttpRequest, table: Table) -> HttpResponse:
    context = table_context(table) | _plain_play(request, table.history.position)
    context["begun_on"] = table.begun_on(timezone.now())
    context["record"] = table.record()
    context["panels"] = panels_for(request, table.game)
    response = render(request, "games/table.html", context)
    if preferences.COOKIE in request.COOKIES:
        # Safari keeps a cookie for only a week when a script was the last to set it.
        preferences.write(request, response, preferences.read(request))
    return response


def _plain_play(request: HttpRequest, position: Position) -> dict[str, Any]:
    """Without JavaScript, the selection, the hint and the pause travel in the address."""
    state: dict[str, Any] = {"paused": "paused" in request.GET, "shown_at": str(int(time.time()))}
    state["warned"] = "warned" in request.GET
    with suppress(EngineError):
        card = Card.parse(request.GET.get("pick", ""))
        if card.value < KING and (not position.out_of_reach(card) or position.cover_pair(card)):
            state |= {"picked": str(card), "partner": rank_name(KING - card.value)}
    with suppress(EngineError):
        move = Move.parse(request.GET.get("hint", ""))
        if not position.refusal(move):
            state |= {"hint": str(move), "hinted": [str(card) for card in move.cards] or ["stock"]}
    return state
