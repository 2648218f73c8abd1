import random
from dataclasses import replace
from itertools import permutations

import pytest

from games.deals.decks import read_setups
from games.deals.setups import Setup
from games.engine import KING_TUT, RULE_SETS, Deal, NotationError, Position, Status
from tests.support.positions import EXAMPLE, EXAMPLE_CODE, sections_of


def read(text, rules=KING_TUT):
    [reading] = read_setups(text)
    return reading.position(rules)


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        EXAMPLE_CODE,
        EXAMPLE.replace("- - - -\n", ""),
        EXAMPLE.replace("Pyramid:\n", ""),
        EXAMPLE.replace("\n", " "),
        EXAMPLE.replace(" ", ""),
        EXAMPLE.replace("-", "–").replace("\n", "\r\n\r\n").lower(),
        EXAMPLE.replace(":", "").replace(" ", ";"),
        EXAMPLE.replace(": ", ":\n"),
        f"No 28\n----\n{EXAMPLE} of 3 # stuck",
    ],
)
def test_the_documented_position(text):
    [reading] = read_setups(text)
    assert str(reading.setup) == EXAMPLE_CODE
    assert not reading.setup.has_own_suits
    assert reading.position(KING_TUT).score == 250 + 5 * 22


def test_sections_come_in_any_order_and_positions_one_after_another():
    texts = ["\n".join(order) for order in permutations(sections_of(read(EXAMPLE)))]
    for text in texts:
        assert [str(each.setup) for each in read_setups(f"{text}\n\n{text}")] == [EXAMPLE_CODE] * 2


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_whatever_play_comes_to_is_read_back(rules):
    chance = random.Random(rules.name)
    for number in range(1, 4):
        position = Position.opening(rules, Deal.numbered(number))
        while position.status is Status.PLAYING:
            text = "\n".join(chance.sample(sections_of(position), 4))
            [reading] = read_setups(text, rules.layout)
            in_order = replace(position, removed=tuple(sorted(position.removed)))
            assert reading.position(rules) == in_order
            assert Setup.parse(str(reading.setup), rules.layout) == reading.setup
            position = position.after(chance.choice(position.removals() or position.legal_moves()))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("4 K\n- 5 8", "4 -\nK 5 8", "Card 2 of row 2 cannot have gone, since a card still covers"),
        ("4 J 2", "4 J", "Cards leave in pairs.*: 0 × 2 and 1 × jack are left"),
        ("4 J 2", "4 J 2 K K K K", "Lines 3 to 6: 5 × king, and a pack has four"),
        ("- 5 8", "5 8", "Line 4: row 3 of the pyramid has 3 places, not 2"),
        ("4 J 2", "4 J 2 X", "Line 6: “X” is not a card"),
        ("Waste: 9 8 5", "Waste: 9x", "Line 7: “9x” is not a card"),
        ("4 J 2", "4 J 2" + " A Q 3 T 6 7" * 4, "hold 24 cards at most, not 30"),
        ("Waste: 9 8 5", "Waste: King", "Line 7: “King” is not a card"),
        ("Pass: 2", "Removed: 3 T", "Line 8: “Removed” is not a label"),
        ("Pass: 2", "Pass: 4", "These rules allow 3 passes, so there is no pass 4"),
        ("Pass: 2", "Pass: 0", "The first pass is pass 1"),
        ("Pass: 2", "Pass: -1", "Line 8: “-1” is not the number of a pass"),
        ("Pass: 2", "Pass: " + "9" * 5000, "is not the number of a pass"),
        ("Pyramid:\n9\n4 K\n- 5 8\n- - - -\n", "", "there is no pyramid"),
    ],
    ids=lambda value: value[:20],
)
def test_a_position_that_cannot_arise_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(NotationError, match=cause):
        read(EXAMPLE.replace(old, new), RULE_SETS["pyramid"])


def test_only_an_open_stock_lets_the_talon_go_by_itself():
    text = "Pyramid: " + "A Q 2 J 3 T 4 9 5 8 6 7 " * 2 + "K K K K\nStock:\nWaste:"
    assert read(text, RULE_SETS["relaxed-pyramid"]).score == 60
    with pytest.raises(NotationError, match="Too many cards have left the stock and the waste"):
        read(text)


@pytest.mark.parametrize("code", ["9c.9c..1", "9x.4c..1", "9c.4c.1", "-" * 29 + "...1"])
def test_a_damaged_code_is_refused(code):
    with pytest.raises(NotationError, match="is not a position"):
        Setup.parse(code, KING_TUT.layout)
