import pytest
from hypothesis import given, settings

from games.engine import RULE_SETS, Card, Deal, Position
from games.solver import obstacle
from games.solver.obstacles import find_obstacle
from tests.games.solver.endgames import endgames, unpruned_par
from tests.support.reference import WINNABLE, WITH_VERDICTS


def position(codes, stock="", rules="king-tut"):
    cards = [None if code == "--" else Card.parse(code) for code in codes.split()]
    pyramid = (*cards, *[None] * (28 - len(cards)))
    return Position(RULE_SETS[rules], pyramid, tuple(map(Card.parse, stock.split())))


@pytest.mark.parametrize(
    ("codes", "stock", "reason"),
    [
        ("Qh Ac Ad Ah As", "Qc Qd Qs", "The queen of hearts has all four aces below it"),
        ("Jh Kc -- 2c", "", "The 2 of clubs has the last jack above it"),
        ("5c 8c -- 5d", "8d", "The 8 of clubs has both remaining 5s above or below it"),
        (
            "Qh Qd Kc Ac Ad",
            "Qc Ah",
            "The ace of clubs and the ace of diamonds have only one queen to share: "
            "the others are above them",
        ),
        (
            "2c 2d Kc Jc",
            "Jh 2h",
            "The 2 of clubs and the 2 of diamonds have only one jack to share: "
            "the other is below them",
        ),
        (
            "4c 4d 4h -- 9c",
            "9d 9h 4s",
            "The 4 of clubs, the 4 of diamonds and the 4 of hearts have only two 9s to share: "
            "the other is below them",
        ),
        ("4c", "9c Ac Qc", "No pair can come up any more"),
    ],
)
def test_reasons(codes, stock, reason):
    assert obstacle(position(codes, stock)) == reason


def test_an_obstacle_is_a_code_with_its_cards():
    found = find_obstacle(position("Qh Qd Kc Ac Ad", "Qc Ah"))
    assert found.reason == "partners-above"
    cards = [" ".join(map(str, each)) for each in (found.cards, found.blocked, found.usable)]
    assert cards == ["Ac Ad", "Qh Qd", "Qc"]


def test_a_cover_pair_is_no_obstacle():
    assert obstacle(position("Qh Ac")) == "The ace of clubs has the last queen above it"
    assert obstacle(position("Qh Ac", rules="pyramid")) is None


@pytest.mark.parametrize("name", WITH_VERDICTS)
def test_only_lost_deals_have_one(name):
    openings = {n: Position.opening(RULE_SETS[name], Deal.numbered(n)) for n in range(1, 201)}
    assert {WINNABLE[name, n] for n, opening in openings.items() if obstacle(opening)} == {False}


@given(endgames)
@settings(max_examples=300)
def test_only_lost_endgames_have_one(endgame):
    assert obstacle(endgame) is None or unpruned_par(endgame) is None
