from dataclasses import replace

import pytest
from hypothesis import assume, given

from games.engine import DRAW, KING_TUT, Command, Deal, History, IllegalMoveError, Rules, parse_log
from tests.support.reference import POSITIONS
from tests.support.strategies import histories

UNDO, REDO = Command.UNDO, Command.REDO


def replay(log):
    return History.replay(KING_TUT, Deal.numbered(1), parse_log(log))


@given(histories())
def test_undo_is_an_exact_inverse_and_redo_restores(history):
    moves = [m for m in history.position.legal_moves() if not history.position.after(m).won]
    assume(moves)
    for move in moves:
        assert history.after(move, UNDO).positions == history.positions
        assert history.after(move, UNDO, REDO).positions == history.after(move).positions


@pytest.mark.parametrize("size", [1, 2, 3, 24])
def test_draw_undo_draw_gives_the_same_waste(size):
    start = replay("")
    short = replace(start.position, stock=start.position.stock[:size])
    history = replace(start, positions=(short,)).after(DRAW, UNDO, DRAW)
    assert history.position.waste == short.stock[:3]


def test_redo_across_a_recycle_keeps_order_and_pass():
    line = "draw " * 8 + "recycle draw"
    assert replay(line + " undo" * 4 + " redo" * 4).position == replay(line).position
    assert replay(line).position.pass_number == 2


def test_undo_and_redo_pass_over_a_hint():
    history = replay("draw hint undo hint redo")
    assert (history.moves, history.assisted) == ((DRAW,), True)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("hint undo", r"Action 2 \(undo\): There is nothing to undo"),
        ("draw undo 3c+Ts redo", r"Action 4 \(redo\): There is nothing to redo"),
        ("draw Kd", r"Action 2 \(Kd\): The king of diamonds is still covered"),
    ],
)
def test_an_illegal_action_is_named(log, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        replay(log)


@pytest.mark.parametrize("action", [*Command, DRAW])
def test_nothing_follows_a_win(action):
    row = next(row for row in POSITIONS if row["status"] == "won")
    won = History.replay(
        Rules.named(row["rules"]), Deal.numbered(row["deal"]), parse_log(row["line"])
    )
    with pytest.raises(IllegalMoveError, match="already won"):
        won.after(action)
