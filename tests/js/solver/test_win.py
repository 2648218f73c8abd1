"""Where a win spent its moves."""

import pytest

from games.engine import Move
from games.solver import solve
from tests.js.solver.games import game, with_moves, written
from tests.support.lines import WIN
from tests.support.reference import PAR


def by_hints(driver, history):
    hints = driver("follow", *written(history), False)
    return with_moves(history, [hint["move"] for hint in hints])


@pytest.mark.parametrize(("rules", "deal"), [("king-tut", 2), ("relaxed-pyramid", 1)])
def test_the_costs_are_exact_and_add_up_to_the_moves_over_par(driver, ask, rules, deal):
    won = by_hints(driver, game(rules, deal))
    detours = ask("detours", won, par=PAR[rules, deal])
    assert sum(detour["cost"] for detour in detours) == len(won.moves) - PAR[rules, deal] > 0
    last = detours[-1]
    before, after = (solve(won.positions[last["step"] + at], par=True).par for at in (0, 1))
    assert last["cost"] == after + 1 - before
    shorter = won.positions[last["step"]].after(Move.parse(last["instead"]))
    assert solve(shorter, par=True).par == before - 1


def test_a_win_at_par_has_no_marks_whether_or_not_par_is_known(ask):
    won = game(WIN.rules, int(WIN.deal), WIN.log)
    assert ask("detours", won) == ask("detours", won, par=30) == []
