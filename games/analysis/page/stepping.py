"""A board with a line to step through: the context of `analysis/stepper.html`."""

import re
from dataclasses import replace
from typing import Any

from games import engine
from games.deals.instructions import steps
from games.engine import History, Move, Position, parse_log
from games.models import Deal
from games.table.board import board_of
from games.table.shapes import shape_of


def stepper(deal: Deal, step: str | None) -> dict[str, Any]:
    """For a deal and its stored solution."""
    return steps_through(
        History.replay(deal.rule_set, deal.engine_deal, parse_log(deal.solution)), step
    )


def begun_at(position: Position, deal: engine.Deal | None) -> History:
    """A game with no moves yet. Without a deal, the cards that have gone fill in for one."""
    if deal is None:
        gone = iter(position.removed)
        pyramid = [card or next(gone) for card in position.pyramid]
        deal = engine.Deal((*pyramid, *position.waste, *position.stock, *gone))
    return History.starting_at(position, deal)


def steps_through(game: History, step: str | None, *, by_rank: bool = False) -> dict[str, Any]:
    """The board after `step` of a game's standing moves. With no step, the line stays out of it.

    `by_rank` leaves the suits out, for cards that came without any.
    """
    start, moves = game.positions[0], game.moves
    context = {"shape": shape_of(game.rules), "by_rank": by_rank}
    if step is None or not moves:
        return context | {"board": board_of(_after_moves(game, 0))}
    made = min(_read_step(step), len(moves))
    line = steps(start, moves, by_rank=by_rank, made=made)
    done = sum(each.start < made for each in line)
    starts = [*(each.start for each in line), len(moves)]
    return context | {
        "board": board_of(_after_moves(game, made)),
        "start": _fields(start) if start != Position.opening(game.rules, game.deal) else None,
        "line": line,
        "length": len(moves),
        "done": done,
        "back": starts[max(done - 1, 0)],
        "next": starts[min(done + 1, len(line))],
        "coming": line[done] if done < len(line) else None,
        "won": game.position.won,
        "hinted": _pointed_at(moves[made]) if made < len(moves) else [],
    }


def _after_moves(game: History, count: int) -> History:
    moves = game.moves[:count]
    return replace(game, log=moves, moves=moves, positions=game.positions[: count + 1], undone=())


def _read_step(text: str) -> int:
    """Anything but a short run of digits means the start."""
    return int(text) if re.fullmatch("[0-9]{1,5}", text) else 0


def _fields(position: Position) -> dict[str, Any]:
    """From which the script makes the same position."""
    piles = ("pyramid", "stock", "waste", "removed")
    fields = {pile: [card and str(card) for card in getattr(position, pile)] for pile in piles}
    return {**fields, "pass": position.pass_number}


def _pointed_at(move: Move) -> list[str]:
    return [str(card) for card in move.cards] or ["stock"]
