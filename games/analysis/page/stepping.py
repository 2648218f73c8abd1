"""A deal on the real board, with a line to step through: the context of `analysis/stepper.html`."""

from typing import Any

from games.engine import DRAW, RECYCLE, History, Move, parse_log
from games.models import Deal
from games.table.board import board_of


def stepper(deal: Deal, step: str | None) -> dict[str, Any]:
    """The board after `step` moves of the solution. With no step, the solution stays out of it."""
    opening = History.replay(deal.rule_set, deal.layout)
    if step is None or not deal.solution:
        return {"board": board_of(opening)}
    line = opening.after(*parse_log(deal.solution)).moves
    at = min(int(step), len(line)) if step.isascii() and step.isdigit() and len(step) < 6 else 0
    words = [_in_words(move) for move in line]
    return {
        "board": board_of(opening.after(*line[:at])),
        "line": list(zip(map(str, line), words, strict=True)),
        "step": at,
        "back": max(at - 1, 0),
        "next": min(at + 1, len(line)),
        "coming": words[at] if at < len(line) else "",
        "marked": True,
        "hinted": [name for move in line[at : at + 1] for name in _pointed_at(move)],
    }


def _pointed_at(move: Move) -> list[str]:
    return [str(card) for card in move.cards] or ["stock"]


def _in_words(move: Move) -> str:
    names = [f"the {card.name}" for card in move.cards]
    if len(names) == 2:
        return f"Pair {names[0]} with {names[1]}"
    return {DRAW: "Draw", RECYCLE: "Turn the waste over"}.get(move) or f"Take {names[0]}"
