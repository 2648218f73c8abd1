"""A board being entered on the solver's pad."""

import json
import random

import pytest
from django.conf import settings

from games.deals.decks import read_setups
from games.engine import KING_TUT, RULE_SETS, Deal
from tests.support.node import node_module
from tests.support.positions import EXAMPLE_CODE, half_played, ranks_of

FIRST = {"pile": "pyramid", "at": 0}
BLANK = {"pyramid": "." * 28, "stock": "", "waste": "", "ended": [], "pass": 0, "cursor": FIRST}
RANKS = ranks_of(Deal.numbered(1).cards)


@pytest.fixture(scope="module")
def call():
    with node_module(settings.BASE_DIR / "tests/js/entry.js") as call:
        yield call


def at(entry, pile, place):
    return entry | {"cursor": {"pile": pile, "at": place}}


def read(call, entry, rules=KING_TUT):
    assert call("question", call("completed", entry)) is None
    return read_setups(call("asText", entry), rules.layout)[0]


def deck(call, entry):
    return ranks_of(read(call, entry).setup.deal.cards)


def test_100_half_played_boards_are_entered_with_a_tap_for_every_place(call):
    chance = random.Random(25)
    for number in range(1, 101):
        rules = chance.choice(list(RULE_SETS.values()))
        game = half_played(rules, Deal.numbered(number), chance)
        seen = {pile: ranks_of(getattr(game, pile)) for pile in ("pyramid", "stock", "waste")}
        seen["pass"] = min(game.pass_number, 3)
        found = read(call, call("answering", seen | {"rules": rules.name}), rules).position(rules)
        piles = {pile: ranks_of(getattr(found, pile)) for pile in ("pyramid", "stock", "waste")}
        assert piles | {"pass": found.pass_number} == seen


def test_places_under_a_card_that_has_gone_are_asked_for_like_the_rest(call):
    pyramid = "453TK3KA823J45667K8-9---Q--7"
    entry = call("tapped", pyramid, BLANK)
    assert (entry["pyramid"], entry["cursor"]) == (pyramid, {"pile": "stock", "at": 0})
    assert call("tapped", "--", entry) == entry


def test_the_stock_the_waste_and_the_pass_are_asked_in_turn_and_read_back(call):
    entry = call("ended", call("tapped", "94K-58", BLANK))
    assert call("prompt", entry).startswith("Now the stock. Start with its top card")
    entry = call("ended", call("tapped", "4J2", entry))
    assert call("prompt", entry).startswith("Now the waste. Start with its bottom card")
    entry = call("ended", call("tapped", "985", entry))
    assert call("question", entry) == "pass"
    entry = call("onPass", entry, 2)
    assert call("prompt", entry) == "Next to be drawn: 4. Top of the waste: 5. Pass 2."
    assert str(read(call, entry).setup) == EXAMPLE_CODE
    entry = call("reversed", call("drawn", entry), "waste")
    assert (entry["stock"], entry["waste"]) == ("J2", "4589")


def test_51_taps_make_a_deal_and_a_correction_changes_its_last_card(call):
    entry = call("tapped", RANKS[:51], BLANK)
    assert deck(call, entry) == deck(call, call("tapped", RANKS[51], entry)) == RANKS
    assert deck(call, call("reversed", entry, "stock")) == RANKS[:28] + RANKS[:27:-1]
    corrected = call("tapped", RANKS[51], entry | {"cursor": FIRST})
    assert deck(call, corrected) == RANKS[51] + RANKS[1:51] + RANKS[0]


def test_after_one_draw_the_card_left_over_is_not_put_in_the_stock(call):
    seen = {"pyramid": RANKS[:28], "stock": RANKS[29:], "waste": RANKS[28], "pass": 1}
    setup = read(call, call("answering", seen)).setup
    assert (ranks_of(setup.stock), ranks_of(setup.waste)) == (RANKS[29:], RANKS[28])


def test_a_fresh_deal_that_is_played_on_is_asked_for_its_pass(call):
    entry = call("tapped", RANKS, BLANK)
    assert call("tapped", "-", at(entry, "pyramid", 27))["cursor"] == "pass"
    assert call("drawn", entry)["cursor"] == {"pile": "stock", "at": 23}


def test_a_card_that_was_missed_or_tapped_twice_is_put_right_by_shifting(call):
    missed = call("inserted", at(call("tapped", RANKS[:5] + RANKS[6:], BLANK), "pyramid", 5))
    assert deck(call, call("tapped", RANKS[5], missed)) == RANKS
    twice = call("deleted", at(call("tapped", RANKS[:5] + RANKS[4:40], BLANK), "pyramid", 4))
    assert deck(call, call("tapped", RANKS[40:51], twice)) == RANKS


def test_no_card_is_offered_while_a_rank_is_entered_too_often(call):
    entry = call("tapped", "9" + RANKS[1:51], BLANK)
    assert (call("left", entry, "9"), call("lastCard", entry)) == (-1, "")


@pytest.mark.parametrize(
    ("key", "code", "after_one", "mark"),
    [
        ("-", "Digit6", False, "6"),
        ("à", "Digit0", True, "T"),
        ("a", "KeyQ", False, "A"),
        ("ض", "KeyQ", False, "Q"),
        ("٧", "Digit7", False, "7"),
        ("-", "Minus", False, "-"),
        ("x", "KeyX", False, "-"),
        ("1", "Digit1", False, "A"),
        ("1", "Digit1", True, "J"),
        ("3", "Numpad3", True, "K"),
        ("4", "Digit4", True, "4"),
    ],
)
def test_keys_are_read_on_any_setup(call, key, code, after_one, mark):
    assert call("typed", {"key": key, "code": code}, after_one)["mark"] == mark


def test_a_released_draft_opens_and_is_asked_where_its_piles_end(call):
    stored = json.loads((settings.BASE_DIR / "tests/releases/1.1.0/local-storage.json").read_text())
    released = json.loads(stored["kingtut:entries"])
    assert call("opened", released)["pyramid"] == released["entries"][-1]["places"][:28]
    places = "94K-58".ljust(28, "-") + "98-54J2".ljust(24, ".")
    entry = call("opened", {"entries": [{"places": places, "waste": 3, "pass": 2, "cursor": 35}]})
    assert entry["cursor"] == {"pile": "stock", "at": 3}
    assert str(read(call, call("ended", call("ended", entry))).setup) == EXAMPLE_CODE
