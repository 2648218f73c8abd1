"""A deal on the real board, with a line to step through: the context of `analysis/stepper.html`."""

import re
from typing import Any

from django.utils.translation import gettext as _

from games.engine import DRAW, RECYCLE, History, Move, parse_log
from games.models import Deal
from games.table.board import board_of
from games.words import the_card


def stepper(deal: Deal, step: str | None) -> dict[str, Any]:
    """The board after `step` moves of the solution. With no step, the solution stays out of it."""
    opening = History.replay(deal.rule_set, deal.layout)
    if step is None or not deal.solution:
        return {"board": board_of(opening)}
    return steps_through(opening.after(*parse_log(deal.solution)), step)


def steps_through(game: History, step: str) -> dict[str, Any]:
    """The board after `step` of a game's moves. Those that were undone are left out."""
    opening, line = History.replay(game.rules, game.deal), game.moves
    made = min(_read_step(step), len(line))
    coming = line[made] if made < len(line) else None
    return {
        "board": board_of(opening.after(*line[:made])),
        "line": [(str(move), _describe(move)) for move in line],
        "step": made,
        "back": max(made - 1, 0),
        "next": min(made + 1, len(line)),
        "coming": _describe(coming) if coming else "",
        "won": game.position.won,
        "marked": True,
        "hinted": _pointed_at(coming) if coming else [],
    }


def _read_step(text: str) -> int:
    """Anything but a short run of digits means the start."""
    return int(text) if re.fullmatch("[0-9]{1,5}", text) else 0


def _pointed_at(move: Move) -> list[str]:
    return [str(card) for card in move.cards] or ["stock"]


def _describe(move: Move) -> str:
    if move == DRAW:
        return _("Draw")
    if move == RECYCLE:
        return _("Turn the waste over")
    if len(move.cards) == 1:
        return _("Take %(card)s") % {"card": the_card(move.cards[0])}
    first, second = move.cards
    return _("Pair %(first)s with %(second)s") % {
        "first": the_card(first),
        "second": the_card(second),
    }
