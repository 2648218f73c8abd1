"""The move that lost a game, and what would have worked."""

from random import Random

from games.engine import Card, Move
from tests.js.solver.games import game, greedy, winnable, winnable_deals, with_moves
from tests.js.solver.test_reasons import partners


def test_the_losing_move_and_a_better_one(ask):
    explained = 0
    for rules in ["king-tut", "pyramid", "strict-pyramid"]:
        for deal in winnable_deals(rules, 8):
            history = greedy(game(rules, deal), Random(deal))
            if history.position.won:
                continue
            review = ask("review", history)
            at, mistake = review["lastWinnable"], review["mistake"]
            assert (review["firstLost"], mistake["played"]) == (at + 1, str(history.moves[at]))
            assert not winnable(history.positions[at + 1])
            assert winnable(history.positions[at].after(Move.parse(mistake["better"])))
            if mistake["why"]:
                assert mistake["why"]["reason"] == "left-without-partner"
                [card] = map(Card.parse, mistake["why"]["cards"])
                assert partners(history.positions[at], card)
                assert not partners(history.positions[at + 1], card)
                explained += 1
    assert explained


def test_a_win_has_no_losing_move(ask):
    start = game("king-tut", 1)
    won = with_moves(start, ask("solution", start)["line"])
    assert ask("review", won) == {
        "lastWinnable": len(won.moves),
        "firstLost": None,
        "mistake": None,
    }


def test_nobody_is_blamed_for_a_deal_that_could_never_be_won(ask):
    history = greedy(game("pyramid-1-pass", 1), Random(1))
    assert ask("review", history) == {"lastWinnable": None, "firstLost": 0, "mistake": None}


def test_a_spent_budget_blames_no_move(driver, ask):
    driver("forget")
    review = ask("review", game("king-tut", 1, "draw draw"), 5)
    assert review == {"lastWinnable": None, "firstLost": None, "mistake": None}
