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
from games.engine.layouts import Layout
from tests.games.engine.test_twins import CANDIDATES
from tests.support.reference import LAYOUT_POSITIONS, POSITIONS
from tests.support.strategies import histories


def test_reference_positions():
    for row in POSITIONS:
        rules, deal = Rules.named(row["rules"]), Deal.numbered(row["deal"])
        position = History.replay(rules, deal, parse_log(row["line"])).position
        assert position.status == row["status"], row
        assert sorted(map(str, position.legal_moves())) == sorted(row["legal"]), row
        assert " ".join(map(str, position.waste)) == row["waste"], row
        assert " ".join(map(str, position.stock)) == row["stock"], row


def test_reference_positions_of_the_other_layouts_and_goals():
    for row in LAYOUT_POSITIONS:
        rules, deal = Rules.named(row["rules"]), Deal.numbered(row["deal"])
        position = History.replay(rules, deal, parse_log(row["line"])).position
        assert position.won == row["won"] == (position.status is Status.WON), row
        assert sorted(map(str, position.legal_moves())) == sorted(row["legal"]), row


def test_the_documented_switches_still_make_a_rule_set():
    assert (
        Rules(1, 3, True, False, True) == Rules.named("strict-pyramid") != Rules.named("triangle")
    )
    assert replace(Rules.named("relaxed-pyramid"), clear_all=True) == Rules.named("strict-pyramid")


def test_four_aces_goes_on_after_the_pyramid_and_counts_only_aces():
    stock = tuple(map(Card.parse, ["Qh", "Ah"]))
    position = Position(Rules.named("four-aces"), (None,) * 28, stock)
    assert (position.status, position.cleared) == (Status.PLAYING, 3)
    won = position.after(Move.parse("draw")).after(Move.parse("Ah+Qh"))
    assert (won.status, won.cleared) == (Status.WON, 4)


@pytest.mark.parametrize("move", ["draw", "recycle"])
def test_giza_has_no_stock(move):
    position = Position.opening(Rules.named("giza"), Deal.numbered(1))
    assert position.objection(Move.parse(move)) == "This game has no stock"


@pytest.mark.parametrize(
    ("rows", "columns", "fault"),
    [
        ((1, 3), False, "at most one card more"),
        ((), False, "from 1 to 52"),
        ((7,) * 8, False, "from 1 to 52"),
        ((1, 2), True, "no stock"),
    ],
)
def test_a_layout_that_cannot_be_played_is_refused(rows, columns, fault):
    with pytest.raises(ValueError, match=fault):
        Layout(rows, columns)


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
