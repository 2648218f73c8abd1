"""Play without JavaScript: each press posts the table's form, and is redirected to the result.

The form carries the whole log that the page showed, so a repeated submit sends the same log again
and changes nothing, and a move made after going Back becomes a fork.
"""

import uuid
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.engine import DRAW, RECYCLE, Action, Card, Command, EngineError, History, Status
from games.engine.errors import quoted
from games.players import preferences
from games.players.identity import visitor
from games.saving import sync
from games.saving.submissions import (
    LONGEST_GAME_MS,
    MAX_LOG_ACTIONS,
    SubmissionError,
    read_submission,
)
from games.saving.sync import Submission
from games.table.addresses import dealing, starting
from games.table.table import Table, lay_table
from games.table.taps import tap
from games.web.errors import error_page

LONGEST_THOUGHT_S = 60
"""A page cannot say that it was hidden, so no single turn adds more than this to the clock."""


@require_POST
def press(request: HttpRequest, game_id: uuid.UUID) -> HttpResponse:
    now = timezone.now()
    button = request.POST.get("do", "")
    if visitor(request).erased:
        messages.info(request, "That game was erased, so here is a new one.")
        return redirect("games:home")
    try:
        shown = _with_clock(request, read_submission(game_id, request.POST, now), now)
        if button in ("new", "restart"):
            return _move_on(request, shown, now, same_deal=button == "restart")
        if "paused" in request.POST:
            action, state = None, {} if button == "pause" else {"paused": "1"}
        else:
            action, state = _meaning(request, shown.history, button)
    except (SubmissionError, EngineError) as error:
        return error_page(request, 400, f"{error}.")

    if action and len(shown.history.log) >= MAX_LOG_ACTIONS:
        messages.info(request, "This game is as long as a game can be. Restart to try it again.")
    elif action:
        shown = replace(shown, history=shown.history.after(action))
    table = (
        _save(request, shown, now) if action or _begun(shown) else lay_table(game_id, shown.history)
    )
    return _to(table, **state)


def _meaning(
    request: HttpRequest, history: History, button: str
) -> tuple[Action | None, dict[str, str]]:
    """The action that a press stands for, and what the next page should show beside it."""
    if history.position.won:
        return None, {}
    if "card" in request.POST:
        return _tap(request, history)
    if button == "pause":
        return None, {"paused": "1"}
    if button == "hint":
        return _hint(request, history)
    action, refusal = _control(history, button)
    if refusal:
        messages.info(request, refusal)
        return None, {}
    return action, {}


def _control(history: History, button: str) -> tuple[Action, str | None]:
    if button == "stock":
        move = DRAW if history.position.stock else RECYCLE
        return move, history.position.objection(move)
    if button == "undo":
        return Command.UNDO, None if history.moves else "There is nothing to undo"
    if button == "redo":
        return Command.REDO, None if history.undone else "There is nothing to redo"
    raise SubmissionError(f"{quoted(button)} is not a control")


def _tap(request: HttpRequest, history: History) -> tuple[Action | None, dict[str, str]]:
    picked = request.POST.get("pick")
    selected = Card.parse(picked) if picked else None
    result = tap(history.position, selected, Card.parse(request.POST.get("card", "")))
    if result.refusal:
        messages.info(request, result.refusal)
    state = {"pick": str(result.selected or ""), "hint": request.POST.get("hint", "")}
    return result.move, {} if result.move else state


def _hint(request: HttpRequest, history: History) -> tuple[Action | None, dict[str, str]]:
    position = history.position
    if position.status is Status.STUCK:
        return None, {}
    if (
        not history.assisted
        and "warned" not in request.POST
        and lay_table(uuid.uuid4(), history).daily
    ):
        messages.info(
            request, "A hint marks today’s result as helped. Press Hint again to take it."
        )
        return None, {"warned": "1"}
    move = position.legal_moves()[0]
    words = " and the ".join(card.name for card in move.cards)
    advice = f"You can take the {words}. It may not be best." if words else "Turn more cards."
    messages.info(request, advice)
    return None if history.log[-1:] == (Command.HINT,) else Command.HINT, {"hint": str(move)}


def _move_on(
    request: HttpRequest, shown: Submission, now: datetime, *, same_deal: bool
) -> HttpResponse:
    if _begun(shown):
        _save(request, replace(shown, moved_on=not shown.history.position.won), now)
    player, rules = visitor(request).player, shown.history.rules
    if same_deal:
        return _to(starting(player, rules, shown.history.deal))
    return _to(dealing(player, rules, preferences.read(request)["deals"]))


def _with_clock(request: HttpRequest, shown: Submission, now: datetime) -> Submission:
    thought = 0
    if _begun(shown) and "paused" not in request.POST and not shown.history.position.won:
        with suppress(ValueError):
            waited = int(now.timestamp()) - int(request.POST.get("shown_at", ""))
            thought = min(max(waited, 0), LONGEST_THOUGHT_S)
    return replace(shown, elapsed_ms=min(shown.elapsed_ms + thought * 1000, LONGEST_GAME_MS))


def _begun(shown: Submission) -> bool:
    return any(action is not Command.HINT for action in shown.history.log)


def _save(request: HttpRequest, sent: Submission, now: datetime) -> Table:
    game = sync.store_or_fork(visitor(request).enrol(), sent, now)
    return lay_table(game.uuid, sent.history, game)


def _to(table: Table, **state: str) -> HttpResponse:
    query = {"game": str(table.id)} | {name: value for name, value in state.items() if value}
    return redirect(f"{table.address}?{urlencode(query)}")
