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
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.engine import Action, Card, Command, EngineError, Status
from games.engine.errors import quoted
from games.engine.history import plays
from games.models import Game
from games.players import preferences
from games.players.identity import visitor
from games.players.metering import AddressMeter
from games.saving import giving_up, sync
from games.saving.forms import MAX_LOG_ACTIONS
from games.saving.submissions import LONGEST_GAME_MS, SubmissionError, read_submission
from games.saving.sync import Submission
from games.table import addresses, presses
from games.table.presses import PageState, PressResult
from games.table.table import Table, lay_table
from games.table.views.play import PAUSED_COOKIE, game_id_in
from games.text.words import explain_with_full_stop
from games.web.errors import error_page

LONGEST_THOUGHT_S = 60
"""A page cannot say that it was hidden, so no single turn adds more than this to the clock."""


@require_POST
def press(request: HttpRequest, game_id: uuid.UUID) -> HttpResponse:
    if visitor(request).erased:
        messages.info(request, _("That game was erased, so here is a new one."))
        return redirect("games:home")
    now = timezone.now()
    control = request.POST.get("do")
    AddressMeter(request).count_replay(request.POST.get("log", ""))
    try:
        shown = _with_clock(request, read_submission(game_id, request.POST, now), now)
        if control in ("new", "restart"):
            return _replace_game(request, shown, now)
        table = lay_table(visitor(request).player, game_id, shown.history)
        table = replace(table, replaces=_replaced(request, shown), beside=shown.beside)
        undoes_replacing = control == "undo" and table.replaces and "paused" not in request.POST
        if control == "back" or undoes_replacing:
            return _go_back(request, table)
        result = press_result(request, table)
    except (SubmissionError, EngineError) as error:
        return error_page(request, 400, explain_with_full_stop(error))

    if result.words:
        messages.info(request, result.words)
    actions = _with_earlier_help(table, result.action) if result.action else []
    if len(shown.history.log) + len(actions) > MAX_LOG_ACTIONS:
        messages.info(request, _("This game is as long as a game can be. Restart to try it again."))
    else:
        shown = replace(shown, history=shown.history.after(*actions))
    if result.action is Command.HINT:
        shown = replace(shown, helped_at=now)
    if result.action or _begun(shown):
        table = _save(request, table, shown, now)
    return redirect_to(request, table, result.state)


def _with_earlier_help(table: Table, action: Action) -> list[Action]:
    """A script writes this `hint` for itself."""
    unwritten = table.had_help and not table.history.assisted and action is not Command.HINT
    return [Command.HINT, action] if unwritten else [action]


def _save(request: HttpRequest, table: Table, shown: Submission, now: datetime) -> Table:
    player = visitor(request).enrol()
    game = giving_up.play(sync.store_or_fork, player, shown, now, AddressMeter(request))
    if not game.played:
        return table
    if replaced := player.games.named(table.replaces):
        sync.give_up(replaced, now)
    # Saving may fork the game, which gives it another id.
    return replace(table, id=game.uuid, game=game, replaces=None)


def press_result(request: HttpRequest, table: Table) -> PressResult:
    posted, history = request.POST, table.history
    control = posted.get("do", "")
    state = PageState(posted.get("pick", ""), posted.get("hint", ""), warned="warned" in posted)
    if "paused" in posted:
        return PressResult(state=PageState(paused=control != "pause"))
    if history.position.won:
        return PressResult()
    if "card" in posted:
        one_tap = preferences.read(request)["one_tap"] == "on"
        return presses.press_card(
            history, state, Card.parse(posted.get("card", "")), one_tap=one_tap
        )
    if control not in presses.CONTROLS:
        raise SubmissionError(_("%(value)s is not a control") % {"value": quoted(control)})
    hint_costs = bool(table.daily) and not table.had_help
    return presses.press_control(history, state, control, hint_costs=hint_costs)


def _replace_game(request: HttpRequest, shown: Submission, now: datetime) -> HttpResponse:
    """New game or Restart. An unplayed game passes on its own way back."""
    caller, history = visitor(request), shown.history
    replaces = _replaced(request, shown)
    if _begun(shown):
        game = sync.store_or_fork(caller.enrol(), shown, now, AddressMeter(request))
        replaces = None if game.status == Status.WON else game.uuid
    if request.POST["do"] == "restart":
        table = addresses.starting(caller.player, history.rules, history.deal, beside=shown.beside)
    else:
        chosen = preferences.read(request)
        on_daily = lay_table(caller.player, shown.id, history).daily
        rules = preferences.chosen_rules(chosen) if on_daily else history.rules
        table = addresses.dealing(caller.player, rules, chosen["deals"])
    return redirect(replace(table, replaces=replaces).link)


def _replaced(request: HttpRequest, shown: Submission) -> uuid.UUID | None:
    return None if _begun(shown) else game_id_in(request.POST, "replaces")


def _go_back(request: HttpRequest, table: Table) -> HttpResponse:
    game = Game.objects.of(visitor(request).player).named(table.replaces)
    return redirect(game or replace(table, replaces=None).link)


def _with_clock(request: HttpRequest, shown: Submission, now: datetime) -> Submission:
    thought = 0
    if _begun(shown) and "paused" not in request.POST and not shown.history.position.won:
        with suppress(ValueError):
            waited = int(now.timestamp()) - int(request.POST.get("shown_at", ""))
            thought = min(max(waited, 0), LONGEST_THOUGHT_S)
    return replace(shown, elapsed_ms=min(shown.elapsed_ms + thought * 1000, LONGEST_GAME_MS))


def _begun(shown: Submission) -> bool:
    return plays(shown.history.log)


def redirect_to(request: HttpRequest, table: Table, state: PageState) -> HttpResponse:
    query = {name: value for name, value in state._asdict().items() if value}
    response = redirect(f"{table.link}&{urlencode(query)}" if query else table.link)
    if state.paused:
        secure = request.is_secure()
        response.set_cookie(
            PAUSED_COOKIE, str(table.id), secure=secure, httponly=True, samesite="Lax"
        )
    elif request.COOKIES.get(PAUSED_COOKIE) == str(table.id):
        response.delete_cookie(PAUSED_COOKIE, samesite="Lax")
    return response
