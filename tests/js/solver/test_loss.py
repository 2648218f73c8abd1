"""The move that lost a game, whether the player could have known, and what to do instead."""

from itertools import chain
from random import Random

import pytest

from games.engine import Card, Command, Deal, History, Move
from tests.js.solver.explanations import check_explanation, talon_of, tops
from tests.js.solver.games import eager, game, up_to, wandering, winnable, with_moves, written

GAMBLE, LUCK = 6, 8
PAST_A_KING = (
    "3d+Tc 4d+9s 4s+9d Ac+Qs draw 5d+8d 6s+7d draw As+Qh draw Kh draw draw draw Kd draw Kc draw "
    "recycle draw draw 3c+Td 4c+9h draw draw draw"
)
LOOK_AND_GO_BACK = [Move.parse("draw")] * 8 + [Command.UNDO] * 8


def lost_games():
    games = [
        eager("king-tut", deal)
        for deal in (1, 2, 3, 4, 10, 21, 25, 35, 42, 49, 56, 58, 69, 101, 117)
    ]
    games += [wandering("king-tut", deal) for deal in (7, 15, 83)]
    games += [eager(rules, 13) for rules in ("pyramid", "relaxed-pyramid", "strict-pyramid")]
    games += [eager("pyramid", 66), eager("triangle", 5)]
    return [*games, wandering("strict-pyramid", 19), game("king-tut", 57, PAST_A_KING)]


def check_threes(position, move):
    threes, card = move["threes"], move["threes"]["card"]
    after = position.after(Move.parse(move["played"]))
    assert [each for three in threes["withMove"] for each in three] == talon_of(after)
    assert card in set(talon_of(after)) - tops(after)
    assert card in [three[-1] for three in threes["without"]]
    # The two differ by the card that one move or the other takes, and by nothing else.
    ours, theirs = ({*chain(*threes[row])} for row in ("withMove", "without"))
    assert 1 <= len(ours ^ theirs) <= 2
    assert Card.parse(card).value + Card.parse(move["atRisk"][0]).value == 13


def test_the_losing_move_its_cause_and_the_better_way(driver, ask):
    causes, pictures = set(), set()
    for history in lost_games():
        loss = ask("loss", history)
        at, move = loss["lastWinnable"], loss["losingMove"]
        assert (loss["firstLost"], move["played"]) == (at + 1, str(history.moves[at]))
        check_explanation(history.positions[at], move)
        if move["cause"] in ("needed", "short"):
            assert move["atRisk"] == loss["doom"]["cards"]
        assert move["rescue"][0] == move["instead"]
        saved = with_moves(up_to(history, at), move["rescue"])
        assert set(loss["doom"]["cards"]) <= set(map(str, saved.position.removed))
        assert winnable(saved.position)
        causes.add(move["cause"])
        if "threes" in move:
            check_threes(history.positions[at], move)
            pictures.add(move["cause"])
    assert causes == set(driver("codes")["causes"])
    assert pictures == {"shifted", "unshifted"}


def judged(ask, history, **known):
    move = ask("loss", history, **known)["losingMove"]
    return move["judgement"], move["odds"]


def until_lost(ask, deal):
    history = eager("king-tut", deal)
    return up_to(history, ask("loss", history)["firstLost"])


def reordered(history, seen, chance):
    cards = history.deal.cards
    unseen = chance.sample(cards[28 + seen :], 24 - seen)
    return History.replay(history.rules, Deal((*cards[: 28 + seen], *unseen)), history.log)


@pytest.mark.parametrize(("deal", "judgement"), [(GAMBLE, "gamble"), (LUCK, "luck")])
def test_the_odds_agree_with_the_servers_solver(ask, deal, judgement):
    history, chance = until_lost(ask, deal), Random(deal)
    verdict, odds = judged(ask, history)
    seen = 24 - len(history.position.stock)
    wins = [winnable(reordered(history, seen, chance).position) for _ in range(100)]
    assert verdict == judgement
    assert odds["played"] == pytest.approx(sum(wins), abs=12)


def test_the_judgement_owes_nothing_to_the_order_of_unseen_cards(ask):
    history, chance = until_lost(ask, GAMBLE), Random(1)
    seen = 24 - len(history.position.stock)
    others = (reordered(history, seen, chance) for _ in range(100))
    alike = next(
        other
        for other in others
        if winnable(other.positions[-2]) and not winnable(other.positions[-1])
    )
    assert judged(ask, alike) == judged(ask, history)


def test_cards_seen_before_an_undo_or_in_an_earlier_try_count(ask):
    history = until_lost(ask, LUCK)
    after_looking = game("king-tut", LUCK).after(*LOOK_AND_GO_BACK, *history.moves)
    assert judged(ask, after_looking) == judged(ask, history, seen=24) == ("mistake", None)


def test_cards_seen_only_after_the_move_do_not(ask):
    history = until_lost(ask, LUCK)
    browsed = history.after(*LOOK_AND_GO_BACK[2:-2], Command.UNDO, Command.REDO)
    assert judged(ask, browsed) == judged(ask, history)


def test_a_move_that_loses_in_every_order_is_a_mistake_unseen_cards_or_not(ask):
    history = eager("king-tut-draw-1", 13)
    loss = ask("loss", history)
    assert history.positions[loss["lastWinnable"]].pass_number == 1
    assert (loss["doom"]["inAnyOrder"], loss["losingMove"]["judgement"]) == (True, "mistake")


def test_nobody_is_blamed_for_a_deal_that_could_never_be_won(ask):
    loss = ask("loss", eager("king-tut", 5))
    assert (loss["lastWinnable"], loss["firstLost"], loss["losingMove"]) == (None, 0, None)
    assert loss["doom"]["cards"]


def test_a_game_that_can_still_be_won_has_no_losing_move(ask):
    loss = ask("loss", with_moves(game("king-tut", 1), ["draw"]))
    assert loss == {"lastWinnable": 1, "firstLost": None, "doom": None, "losingMove": None}


def test_a_spent_budget_blames_no_move(driver, ask):
    driver("forget")
    loss = ask("loss", game("king-tut", 1, "draw draw"), positions=5)
    assert loss == {"lastWinnable": None, "firstLost": None, "doom": None, "losingMove": None}


@pytest.mark.slow
def test_two_questions_that_take_turns_get_the_answer_of_one(driver, ask):
    history = eager("king-tut", 152)
    first, second = driver("askTwiceInTurns", "loss", *written(history))
    assert first["doom"] == second["doom"] == ask("loss", history)["doom"] is not None
