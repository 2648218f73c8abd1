"""What the guide catches, and what it says."""

import json
import re
from random import Random

import pytest

from games.engine import RULE_SETS, Command, Move
from tests.js.solver.explanations import check_explanation
from tests.js.solver.games import eager, game, up_to, winnable, winnable_deals
from tests.support.lines import DEAD_END, WIN

LOST = game(DEAD_END.rules, int(DEAD_END.deal), DEAD_END.log)


def unseen_in(history):
    shown = {card for position in history.trail for card in position.waste + position.removed}
    shown |= {card for position in history.trail for card in position.at_hand()}
    return {str(card) for card in history.positions[0].stock if card not in shown}


def guided(ask, history, chance):
    """Take any pair, draw when there is none, and never try again what was just taken back."""
    refused = set()
    while not history.position.won:
        position = history.position
        removals = [move for move in position.removals() if move not in refused]
        # Now and then a pair is overlooked, so that draws are caught too.
        overlooked = chance.random() < 0.2 and position.stock_move() not in {None, *refused}
        move = position.stock_move() if overlooked or not removals else chance.choice(removals)
        history = history.after(move)
        if caught := ask("catch", history):
            yield history, caught
            history = history.after(Command.HINT, Command.UNDO)
        refused = refused | {move} if caught else set()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_careless_player_is_led_to_a_win_and_told_nothing_false_or_unseen(ask, rules):
    catches = 0
    for deal in winnable_deals(rules, 20):
        if catches >= 5:
            break
        for history, caught in guided(ask, game(rules, deal), Random(deal)):
            assert (caught["at"], caught["played"]) == (
                len(history.moves) - 1,
                str(history.moves[-1]),
            )
            check_explanation(history.positions[-2], caught)
            named = set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(caught)))
            assert not named & unseen_in(history)
            catches += 1
    assert catches


def test_a_late_answer_goes_back_to_the_move_that_lost(ask):
    history = eager("king-tut", 6)
    at = ask("catch", history)["at"]
    assert at < len(history.moves) - 3
    assert winnable(history.positions[at])
    assert not winnable(history.positions[at + 1])


def test_a_move_that_is_played_anyway_stands_until_it_is_chosen_again(ask):
    anyway = LOST.after(Command.HINT, Command.UNDO, Command.REDO)
    assert ask("catch", anyway.after(Move.parse("draw"))) is None
    assert ask("catch", anyway, afresh=True)["played"] == "6h+7s"
    assert ask("catch", anyway.after(Command.UNDO, LOST.moves[-1]))["played"] == "6h+7s"
    assert ask("catch", LOST.after(Command.UNDO, Command.REDO))["played"] == "6h+7s"


def test_nothing_is_caught_on_a_hopeless_deal_or_before_a_puzzles_start(ask):
    assert ask("catch", eager("king-tut", 5)) is None
    assert ask("catch", LOST.after(Move.parse("draw")), **{"from": len(LOST.moves)}) is None


def test_a_loss_among_unseen_cards_could_not_have_been_known_until_they_are_seen(ask):
    history = eager("king-tut", 8)
    history = up_to(history, ask("catch", history)["at"] + 1)
    assert (
        ask("catch", history)["judgement"]
        == ask("loss", history)["losingMove"]["judgement"]
        == "luck"
    )
    assert ask("catch", history)["odds"]
    assert ask("catch", history, seen=24)["judgement"] == "mistake"


def test_a_move_that_was_far_riskier_than_another_is_not_called_bad_luck(ask):
    assert ask("catch", game("king-tut", 8, "draw " * 7 + "6s+7c"))["judgement"] == "gamble"


def test_a_hint_is_a_guess_only_where_the_guide_would_blame_no_losing_move(ask):
    found = set()
    for deal in winnable_deals("king-tut", 12):
        for lost, _ in guided(ask, game("king-tut", deal), Random(deal)):
            before = up_to(lost, len(lost.moves) - 1)
            catches = [ask("catch", before.after(move)) for move in before.position.legal_moves()]
            blamed = any(each and each["judgement"] == "mistake" for each in catches)
            assert ask("guess", before) is not blamed
            assert not ask("guess", before, seen=24)
            assert ask("guess", lost)
            found.add(blamed)
        if len(found) == 2:
            break
    assert found == {True, False}
    assert not ask("guess", game(WIN.rules, int(WIN.deal), WIN.first(len(WIN.moves) - 1)))
