"""Following hints, and what they say when there is no win to follow."""

from random import Random

import pytest

from games.engine import Command, Move
from tests.js.solver.games import game, greedy, winnable, winnable_deals, with_moves, written
from tests.support.lines import DEAD_END
from tests.support.reference import PAR, WITH_PARS, WITH_VERDICTS


def follow(driver, history, reloading=False):
    """The game after every hint, replayed in the server's engine."""
    hints = driver("follow", *written(history), reloading)
    assert {hint["verdict"] for hint in hints} == {"winnable"}
    return with_moves(history, [hint["move"] for hint in hints])


@pytest.mark.parametrize("rules", WITH_PARS)
def test_hints_win_close_to_par(driver, rules):
    deals = winnable_deals(rules, 30 if rules == "king-tut" else 3)
    wins = [follow(driver, game(rules, deal)) for deal in deals]
    assert all(win.position.won for win in wins)
    ratios = [len(win.moves) / PAR[rules, win.deal.number] for win in wins]
    assert 1 <= sum(ratios) / len(ratios) <= 1.35


@pytest.mark.parametrize("rules", WITH_VERDICTS)
def test_hints_win_after_detours(driver, ask, rules):
    chance = Random(rules)
    history = game(rules, winnable_deals(rules, 1)[0])
    for _ in range(6):
        history = with_moves(history, [ask("hint", history)["move"]])
        history = history.after(chance.choice(history.position.legal_moves()))
        if (back := ask("hint", history)["goBackTo"]) is not None:
            history = history.after(*[Command.UNDO] * (len(history.moves) - back))
    assert follow(driver, history).position.won


def test_hints_win_though_the_page_is_reloaded_before_each(driver):
    assert follow(driver, game("king-tut", 2), reloading=True).position.won


def test_a_hint_asked_for_twice_is_the_same(ask):
    history = game("pyramid", 2, "draw")
    assert ask("hint", history) == ask("hint", history)


def test_a_won_game_needs_no_hint(driver, ask):
    hint = ask("hint", follow(driver, game("king-tut", 1)))
    assert (hint["move"], hint["why"]["reason"]) == (None, "won")


def test_a_deal_that_could_never_be_won(ask):
    history = game("pyramid-1-pass", 1)
    hint = ask("hint", history)
    assert (hint["verdict"], hint["goBackTo"]) == ("unwinnable", None)
    assert hint["why"]["reason"] == "never-winnable"
    assert Move.parse(hint["move"]) in history.position.removals()


@pytest.mark.parametrize("rules", WITH_VERDICTS)
def test_a_lost_game_names_the_last_winnable_position(ask, rules):
    played = (greedy(game(rules, deal), Random(deal)) for deal in winnable_deals(rules, 20))
    history = next(history for history in played if not history.position.won)
    hint = ask("hint", history)
    back = hint["goBackTo"]
    assert (hint["verdict"], hint["move"]) == ("unwinnable", None)
    assert hint["why"] == {"reason": "lost-at-move", "cards": [], "moveNumber": back + 1}
    assert winnable(history.positions[back])
    assert not winnable(history.positions[back + 1])


def test_a_spent_budget_says_so(driver, ask):
    driver("forget")
    history = game("king-tut", 1)
    hint = ask("hint", history, positions=5)
    assert (hint["verdict"], hint["goBackTo"]) == ("unknown", None)
    assert hint["why"]["reason"] == "cannot-tell"
    assert Move.parse(hint["move"]) in history.position.removals()


def test_a_small_budget_never_misplaces_the_loss(driver, ask):
    history = greedy(game("king-tut", 3), Random(3))
    reasons = set()
    for budget in [2**power for power in range(18)]:
        driver("forget")
        hint = ask("hint", history, positions=budget)
        reason = hint["why"]["reason"]
        reasons.add(reason)
        if (back := hint["goBackTo"]) is not None:
            assert winnable(history.positions[back])
            assert reason == "lost-at-move-or-later" or not winnable(history.positions[back + 1])
    assert "perhaps-never-winnable" in reasons
    assert "never-winnable" not in reasons


def test_in_a_puzzle_moves_are_counted_from_its_start(ask):
    lost = game(DEAD_END.rules, int(DEAD_END.deal), DEAD_END.log)
    whole, late = ask("hint", lost), ask("hint", lost, **{"from": 2})
    assert late["goBackTo"] == whole["goBackTo"] - 2
    assert late["why"]["moveNumber"] == whole["why"]["moveNumber"] - 2
