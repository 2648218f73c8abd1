"""Decks and positions under rules that lay out no plain pyramid."""

from itertools import islice

import pytest

from games.deals.decks import read_decks, read_setups
from games.deals.instructions import located
from games.deals.setups import Setup
from games.engine import RULE_SETS, Deal, NotationError, Position

GIZA, TRIANGLE = RULE_SETS["giza"], RULE_SETS["triangle"]
DEAL = Deal.numbered(2)
PYRAMID = (1, 2, 3, 4, 5, 6, 7)


def in_lines(*lengths):
    cards = map(str, DEAL.cards)
    return "\n".join(" ".join(islice(cards, length)) for length in lengths)


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (GIZA, in_lines(52)),
        (GIZA, in_lines(8, 8, 8, *PYRAMID)),
        (GIZA, in_lines(24, 28)),
        (GIZA, in_lines(13, 13, 13, 13)),
        (TRIANGLE, in_lines(*reversed(PYRAMID), 24)),
        (TRIANGLE, "Triangle: " + in_lines(28, 24).replace("\n", "\nStock: ")),
    ],
)
def test_a_deck_is_read_in_the_shape_of_its_game(rules, text):
    [reading] = read_setups(text, rules.layout)
    assert reading.position(rules) == Position.opening(rules, DEAL)
    assert read_decks(text, rules) == [DEAL]


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (GIZA, in_lines(*PYRAMID, 8, 8, 8)),
        (GIZA, in_lines(*PYRAMID, 24)),
        (GIZA, in_lines(28, 24)),
        (GIZA, in_lines(*[3] * 8, *PYRAMID)),
        (GIZA, in_lines(*[3] * 8, 28)),
        (GIZA, in_lines(*[3] * 8, 28).replace("\n", " / ")),
        (GIZA, "Columns: " + in_lines(24, 28).replace("\n", "\nPyramid: ")),
        (GIZA, "Pyramid: " + in_lines(28, 24).replace("\n", "\nStock: ")),
        (TRIANGLE, in_lines(*PYRAMID, 24)),
    ],
)
def test_a_deck_in_another_shape_is_refused_with_the_right_one(rules, text):
    first = rules.layout.lengths[0]
    with pytest.raises(NotationError, match=f"this game is dealt in rows of {first}, "):
        read_setups(text, rules.layout)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("--------6c7c...1", "Card 1 of column 1 cannot have gone"),
        ("6c.7c..1", "This game has no stock"),
    ],
)
def test_a_position_that_giza_cannot_come_to_is_refused(code, fault):
    with pytest.raises(NotationError, match=fault):
        Setup.parse(code, GIZA.layout).position(GIZA)


def test_a_card_without_its_suit_is_named_by_its_column_or_its_row():
    position = Position.opening(GIZA, DEAL)
    places = [located(position, DEAL.cards[slot]) for slot in (18, 24, 51)]
    assert places == ["the 8 (column 3)", "the 7 (row 1)", "the jack (row 7)"]
