"""What the browser's scripts call."""

import uuid
from datetime import datetime

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_POST, require_safe

from games.deals import pool
from games.engine import Deal, EngineError, History, Position, Rules
from games.models import Game, locks
from games.players.identity import Visitor, visitor
from games.players.metering import AddressMeter
from games.saving import giving_up, sync
from games.saving.submissions import SubmissionError, read_submission
from games.table import addresses
from games.table.board import board_of
from games.table.panels import panels_for
from games.text.words import explain
from games.web.errors import error_text


@require_POST
def save(request: HttpRequest, game_id: uuid.UUID) -> HttpResponse:
    """Take a game's whole log, and answer with the board that the stored log gives."""
    now, meter = timezone.now(), AddressMeter(request)
    meter.count_replay(request.POST.get("log", ""))
    try:
        sent = read_submission(game_id, request.POST, now)
        game = _store(visitor(request), sent, now, meter)
    except SubmissionError as error:
        return error_text(400, str(error))
    except sync.ConflictError as error:
        response = error_text(409, str(error))
        response["X-Fork"] = str(sent.fork().id)
        return response
    history = sent.history
    if len(game.log.split()) > len(history.log):
        meter.count_replay(game.log)
        history = game.replay()
    context = {
        "board": board_of(
            history, game_id, _confirmed(sent.history, request.POST.get("since", ""))
        ),
        "elapsed_ms": str(game.elapsed_ms),
        "panels": panels_for(request, game),
    }
    return HttpResponse(render_to_string("games/saved.html", context))


def _confirmed(sent: History, since: str) -> Position | None:
    """The position that the sender has. The whole board is a right answer to any other `since`."""
    try:
        count = int(since)
    except ValueError:
        return None
    return sent.trail[count] if 0 <= count <= len(sent.log) else None


def _store(caller: Visitor, sent: sync.Submission, now: datetime, meter: sync.Meter) -> Game:
    try:
        return giving_up.play(sync.store, caller.enrol(), sent, now, meter)
    except locks.PlayerGoneError:
        # The save was waiting behind a link or an erasure.
        caller.identify()
        return giving_up.play(sync.store, caller.enrol(), sent, now, meter)


@require_safe
def last_game(request: HttpRequest, rules: str) -> HttpResponse:
    """For a table that changes its rules in place: another device may have a game under them."""
    table = addresses.last_under(visitor(request).player, rules)
    return JsonResponse({"game": table and table.record()})


@require_safe
def game_at_deal(request: HttpRequest, rules: str, deal: str) -> HttpResponse:
    """Likewise for a deal that is typed."""
    try:
        table = addresses.at_deal(visitor(request).player, Rules.named(rules), Deal.parse(deal))
    except EngineError as error:
        return error_text(404, explain(error))
    return JsonResponse({"game": table.record()})


@require_safe
@cache_control(public=True, max_age=pool.FEED_SECONDS)
@conditional_page
def deals(request: HttpRequest) -> HttpResponse:
    feed = pool.encoded_feed()
    return HttpResponse(feed.body, "application/json", headers={"ETag": f'"{feed.checksum}"'})
