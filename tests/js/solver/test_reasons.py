"""Every reason for a move is checked with the server's engine and solver."""

import json
from random import Random

import pytest

from games.engine import Card, Move
from games.engine.cards import PACK
from tests.js.solver.futures import futures, in_the_way
from tests.js.solver.games import game, winnable, winnable_deals, with_moves, written
from tests.support.reference import WITH_VERDICTS


def dealing_on(position):
    """Each position that the stock alone leads to."""
    for _ in range(80):
        yield position
        if not position.stock_move():
            return
        position = position.after(position.stock_move())


def comes_up(position, card):
    return any(card in later.at_hand() for later in dealing_on(position))


def worth_dealing_to(position, card):
    return any(
        card in move.cards and winnable(later.after(move))
        for later in dealing_on(position)
        for move in later.removals()
    )


def partners(position, card):
    def kept_apart(upper, lower):
        touching = position.rules.cover_pairs and upper in position.pyramid
        allowed = position.covering(upper) if touching else ()
        return lower in in_the_way(position, upper) and lower not in allowed

    return [
        other
        for other in PACK
        if other not in position.removed and other.value + card.value == 13
        if not kept_apart(card, other) and not kept_apart(other, card)
    ]


def leave(position, move, partner, card):
    tempting = [m for m in position.removals() if partner in m.cards and card not in m.cards]
    assert tempting
    assert partner not in move.cards
    assert card in position.pyramid
    assert partners(position, card) == [partner]
    assert not any(winnable(position.after(removal)) for removal in tempting)


def draw_until(position, move, card):
    assert not position.removals()
    assert card not in position.at_hand()
    assert worth_dealing_to(position.after(move), card)


def draw_on(position, move):
    assert not position.removals()


def would_lose(position, move, *cards):
    assert not winnable(position.after(Move.removing(*cards) if cards else position.stock_move()))


def wins(position, move):
    assert position.after(move).won


def free_king(position, move):
    [king] = move.cards
    assert king in position.free_cards()


def only_partner(position, move, partner, card):
    assert move == Move.removing(partner, card)
    assert partners(position, card) == [partner]


def uncovers(position, move, card):
    assert card not in position.at_hand()
    assert position.after(move).waste[-1] == card


def regroups(position, move, card):
    assert position.rules.draw == 3
    assert not comes_up(position, card)
    assert comes_up(position.after(move), card)


def regroups_unseen(position, move):
    assert position.waste[-1] in move.cards


def frees(position, move, *cards):
    assert set(cards) == set(position.after(move).free_cards()) - set(position.free_cards())


def keeps_the_win(position, move):
    assert winnable(position.after(move))


FOR_DRAWING = {
    "draw-and-leave": leave,
    "draw-past": would_lose,
    "taking-loses": would_lose,
    "draw-until": draw_until,
    "draw-on": draw_on,
}
FOR_TAKING = {
    "take-and-leave": leave,
    "take-not-that": would_lose,
    "take-now": would_lose,
    "taking-loses": would_lose,
    "dealing-loses": would_lose,
    "wins": wins,
    "free-king": free_king,
    "uncovers": uncovers,
    "regroups": regroups,
    "regroups-unseen": regroups_unseen,
    "only-partner": only_partner,
    "frees": frees,
    "safe": keeps_the_win,
}
RARE = [
    game("king-tut", 50),
    game("king-tut", 50, "5c+8s 2h+Jh draw draw"),
    game("strict-pyramid", 9),
    game(
        "strict-pyramid",
        111,
        "4c+9h draw draw draw 6d+7s Ks draw draw draw draw draw As+Qs Ah+Qh Kh draw draw 2h+Js "
        "draw draw 3c+Tc",
    ),
]
"""Positions with the reasons that a few games may not meet."""
CHECKED_ELSEWHERE = {
    "won",
    "cannot-tell",
    "never-winnable",
    "perhaps-never-winnable",
    "lost-at-move",
    "lost-at-move-or-later",
}


@pytest.fixture(scope="module")
def hints(ask):
    """What hints say along games that follow them, but stray from one in ten."""
    said = []
    for rules in WITH_VERDICTS:
        for deal in winnable_deals(rules, 4 if rules == "king-tut" else 1):
            chance, history = Random(deal), game(rules, deal)
            while not history.position.won:
                hint = ask("hint", history)
                said.append((history, Move.parse(hint["move"]), hint["why"]))
                stray = history.after(chance.choice(history.position.legal_moves()))
                strays = chance.random() < 0.1 and winnable(stray.position)
                history = stray if strays else with_moves(history, [hint["move"]])
    for history in RARE:
        hint = ask("hint", history)
        said.append((history, Move.parse(hint["move"]), hint["why"]))
    return said


def test_every_reason_is_true(driver, hints):
    checked = set()
    for history, move, why in hints:
        position = history.position
        proofs = FOR_TAKING if move.cards else FOR_DRAWING
        keeps_the_win(position, move)
        proofs[why["reason"]](position, move, *map(Card.parse, why["cards"]))
        checked.add(why["reason"])
    assert checked == set(driver("codes")["reasons"]) - CHECKED_ELSEWHERE


def test_the_stock_is_hinted_only_when_every_removal_loses(hints):
    drawn_past = [
        history.position.after(removal)
        for history, move, _ in hints
        if not move.cards
        for removal in history.position.removals()
    ]
    assert drawn_past
    assert not any(map(winnable, drawn_past))


def face_up(history):
    cards = set(history.positions[0].pyramid)
    for position in history.positions:
        cards |= {*position.waste, *position.at_hand()}
    return cards


def test_no_hint_holds_a_card_that_has_not_been_seen(hints):
    for history, move, why in hints:
        named = {card for card in PACK if f'"{card}"' in json.dumps(why)}
        assert {*named, *move.cards} <= face_up(history)
        if why.get("beyondSight"):
            assert len(face_up(history)) < len(PACK)
    assert any(why.get("beyondSight") for _, _, why in hints)


def test_cards_seen_before_an_undo_or_a_restart_may_be_named(ask):
    blind = game("king-tut", 8, "draw draw")
    looked = game("king-tut", 8, "draw " * 8 + "undo " * 6)
    assert ask("hint", blind)["why"]["beyondSight"]
    why = ask("hint", looked)["why"]
    assert not why["beyondSight"]
    assert {"card": "9d", "fate": "late"} in why["doom"]["partners"]
    assert ask("hint", blind, seen=24)["why"] == why


def test_an_only_partner_comes_with_why_the_others_will_not_do(hints):
    checked = 0
    for history, _, why in hints:
        if why["reason"] in ("only-partner", "take-and-leave", "draw-and-leave"):
            position, (partner, card) = history.position, map(Card.parse, why["cards"])
            others = {each for each in position.pyramid if each and each.value == partner.value}
            fates = {Card.parse(each["card"]): each["fate"] for each in why["partners"]}
            assert fates == {
                other: "below" if other in in_the_way(position, card) else "above"
                for other in others - {partner}
            }
            checked += len(fates)
    assert checked


def test_a_card_that_is_face_up_is_never_one_to_draw_until(driver):
    history = game("strict-pyramid", 8)
    waits = 0
    for hint in driver("follow", *written(history), False):
        if hint["why"]["reason"] == "draw-until":
            draw_until(
                history.position, Move.parse(hint["move"]), Card.parse(*hint["why"]["cards"])
            )
            waits += 1
        history = with_moves(history, [hint["move"]])
    assert waits


def test_what_a_warning_says_would_be_trapped_would_be(hints):
    checked = set()
    for history, _, why in hints:
        position = history.position
        if "doom" in why and position.rules.draw == 3 and position.cleared >= 12:
            cards = [*map(Card.parse, why["cards"])]
            after = position.after(Move.removing(*cards) if cards else position.stock_move())
            doomed = set(map(Card.parse, why["doom"]["cards"]))
            assert not any(doomed <= set(later.removed) for later in futures(after))
            checked.add(why["reason"])
    assert checked == {"take-not-that", "draw-past", "take-now"}
