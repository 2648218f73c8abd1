"""The traps that a game met, by both solvers."""

from random import Random

import pytest

from games.engine import RULE_SETS, Command, Move
from games.solver import Budget, solve, traps
from games.solver.traps import traps_met
from tests.js.solver.games import eager, game, winnable, winnable_deals, with_moves
from tests.support.lines import DEAD_END

LOST = game(DEAD_END.rules, int(DEAD_END.deal), DEAD_END.log)


def won_from(history):
    return history.after(*solve(history.position).moves)


def with_second_thoughts(history, chance):
    """Plays any move, and goes back from a loss, sometimes after playing on or by way of a redo."""
    for _ in range(40):
        history = history.after(chance.choice(history.position.legal_moves()))
        if history.position.won:
            return history
        if not winnable(history.position):
            more = history.position.legal_moves()[: chance.randrange(2)]
            back = [Command.UNDO] * (len(more) + 1)
            again = [Command.REDO, Command.UNDO] * chance.randrange(2)
            history = history.after(*more, *back, *again)
    return won_from(history)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_both_solvers_count_the_same_traps_and_each_is_one(ask, rules):
    [deal] = winnable_deals(rules, 1)
    for history in (eager(rules, deal), with_second_thoughts(game(rules, deal), Random(deal))):
        found = ask("traps", history)
        assert traps_met(history) == (len(found), sum(trap["avoided"] for trap in found))
        for trap in found:
            there = with_moves(game(rules, deal), trap["after"]).position
            assert winnable(there)
            assert not winnable(there.after(Move.parse(trap["move"])))


def avoided(found):
    return {trap["move"]: trap["avoided"] for trap in found}


def test_a_trap_is_avoided_unless_it_was_played_here_or_in_the_try_before(ask):
    before = game(DEAD_END.rules, int(DEAD_END.deal), DEAD_END.first(7))
    clean = avoided(ask("traps", won_from(before)))
    assert clean["6h+7s"]
    assert all(clean.values())
    fell = clean | {"6h+7s": False}
    assert avoided(ask("traps", won_from(LOST.after(Command.UNDO)))) == fell
    assert avoided(ask("traps", won_from(before), earlier=[DEAD_END.moves])) == fell


def test_a_hopeless_deal_has_no_traps(ask):
    assert ask("traps", eager("king-tut", 5)) == []
    assert traps_met(eager("king-tut", 5)) == (0, 0)


def test_past_its_limits_neither_gives_a_count(driver, ask, monkeypatch):
    driver("forget")
    assert ask("traps", LOST, positions=5) is None
    assert traps_met(LOST.after(*[Command.UNDO, Command.REDO] * traps.LONGEST_COUNTED)) is None
    monkeypatch.setattr(traps, "ONE_GAME", Budget(positions=5))
    assert traps_met(LOST) is None
