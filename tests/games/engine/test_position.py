from dataclasses import replace

import pytest
from hypothesis import given

from games.engine import (
    KING_TUT,
    Card,
    Deal,
    History,
    IllegalMoveError,
    Move,
    Position,
    Rules,
    Status,
    parse_log,
)
from games.engine.cards import PACK
from tests.games.engine.test_twins import CANDIDATES
from tests.support.reference import POSITIONS
from tests.support.strategies import histories


def test_reference_positions():
    for row in POSITIONS:
        rules, deal = Rules.named(row["rules"]), Deal.numbered(row["deal"])
        position = History.replay(rules, deal, parse_log(row["line"])).position
        assert position.status == row["status"], row
        assert sorted(map(str, position.legal_moves())) == sorted(row["legal"]), row
        assert " ".join(map(str, position.waste)) == row["waste"], row
        assert " ".join(map(str, position.stock)) == row["stock"], row


@pytest.mark.parametrize(
    ("left", "right", "covers"),
    [
        ("9c", None, "9 of clubs"),
        (None, "2d", "2 of diamonds"),
        ("9c", "2d", "9 of clubs and the 2 of diamonds"),
    ],
)
def test_a_covered_king_stays(left, right, covers):
    top = tuple(text and Card.parse(text) for text in ("Kh", left, right))
    position = Position(Rules.named("pyramid"), top + (None,) * 25, stock=())
    with pytest.raises(IllegalMoveError, match=f"king of hearts is still covered by the {covers}$"):
        position.after(Move.parse("Kh"))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("3c+4c", "3 and 4 make 7, not 13"),
        ("3c", "Only a king leaves alone"),
        ("3c+Td", "The 10 of diamonds is still in the stock"),
        ("recycle", "The stock still has cards to draw"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert Position.opening(KING_TUT, Deal.numbered(1)).objection(Move.parse(move)) == reason


@pytest.mark.parametrize(
    ("log", "move", "code", "cards"),
    [
        ("", "Jd", "covered", "Jd 2d 9h"),
        ("", "3c+Td", "in-stock", "Td"),
        ("draw", "4h", "lower-in-waste", "4h"),
        ("3c+Ts", "3c+Ts", "removed", "3c"),
        ("", "3c", "not-a-king", "3c"),
        ("", "3c+4c", "not-thirteen", "3c 4c"),
        ("", "recycle", "stock-not-empty", ""),
        ("draw " * 8, "draw", "stock-empty", ""),
        ("draw " * 8, "recycle", "last-pass", ""),
    ],
)
def test_a_refusal_is_a_code_with_its_cards(log, move, code, cards):
    position = History.replay(Rules(3, 1), Deal.numbered(1), parse_log(log)).position
    refusal = position.refusal(Move.parse(move))
    assert refusal.reason == code
    assert " ".join(map(str, refusal.cards)) == cards


@given(histories())
def test_cards_are_conserved(history):
    for at in history.positions:
        assert sorted([*filter(None, at.pyramid), *at.stock, *at.waste, *at.removed]) == list(PACK)


@given(histories())
def test_exactly_the_legal_moves_meet_no_refusal(history):
    position = history.position
    accepted = [move for move in CANDIDATES if position.refusal(move) is None]
    assert sorted(accepted) == sorted(position.legal_moves())


def removal_is_reachable(position):
    seen = set()
    while position not in seen:
        seen.add(position)
        moves = position.legal_moves()
        if any(move.cards for move in moves):
            return True
        if moves:
            position = position.after(moves[0])
            if not position.rules.passes:
                position = replace(position, pass_number=1)
    return False


@given(histories())
def test_stuck_agrees_with_brute_force(history):
    for position in history.positions[-25:]:
        if not position.won:
            assert (position.status is Status.STUCK) == (not removal_is_reachable(position))
