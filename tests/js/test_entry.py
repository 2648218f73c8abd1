"""A board being entered on the solver's pad."""

import pytest
from django.conf import settings

from games.deals.decks import read_layouts
from games.engine import Deal
from tests.support.node import node_module
from tests.support.positions import EXAMPLE_CODE

BLANK = {"places": "." * 52, "waste": 0, "pass": 1, "cursor": 0}
RANKS = "".join(str(card)[0] for card in Deal.numbered(1).cards)


@pytest.fixture(scope="module")
def call():
    with node_module(settings.BASE_DIR / "static/js/features/analysis/entry.js") as call:
        yield call


def tapped(call, marks, entry=BLANK):
    for mark in marks:
        entry = call("entered", entry, mark)
    return entry


def test_51_taps_make_a_deal_and_a_correction_changes_its_last_card(call):
    entry = tapped(call, RANKS[:51])
    assert (call("completed", entry), entry["cursor"], call("firstGap", entry)) == (RANKS, -1, -1)
    corrected = tapped(call, RANKS[51], entry | {"cursor": 0})
    assert call("completed", corrected) == RANKS[51] + RANKS[1:51] + RANKS[0]


def test_the_last_card_stays_once_play_begins_and_none_is_added_after(call):
    entry = tapped(call, "-", tapped(call, RANKS[:51]) | {"cursor": 27})
    assert entry["places"] == f"{RANKS[:27]}-{RANKS[28:]}"
    assert tapped(call, RANKS[:51], BLANK | {"waste": 4})["places"] == f"{RANKS[:51]}."


def test_a_card_that_was_missed_or_tapped_twice_is_put_right_by_shifting(call):
    missed = tapped(call, RANKS[:5] + RANKS[6:])
    assert tapped(call, RANKS[5], call("inserted", missed | {"cursor": 5}))["places"] == RANKS
    twice = tapped(call, RANKS[:5] + RANKS[4:40])
    assert tapped(call, RANKS[40:51], call("deleted", twice | {"cursor": 4}))["places"] == RANKS


def test_no_card_is_filled_in_while_a_rank_is_entered_too_often(call):
    entry = tapped(call, "9" + RANKS[1:51])
    assert call("left", entry["places"], "9") == -1
    assert call("firstGap", entry) == 51


def test_what_covered_a_card_that_has_gone_is_passed_over(call):
    entry = tapped(call, "94K-58--")
    assert entry["cursor"] == 28
    assert tapped(call, "--", entry) == entry
    entry = tapped(call, "-", tapped(call, "98754J2", entry) | {"cursor": 30}) | {
        "waste": 3,
        "pass": 2,
    }
    assert (call("firstGap", entry), call("wastePlaces", entry)) == (-1, [28, 29, 31])
    assert str(read_layouts(call("asText", entry))[0].layout) == EXAMPLE_CODE


def test_only_a_game_under_way_may_end_its_stock_early_and_not_within_its_waste(call):
    entry = tapped(call, RANKS[:40])
    assert call("firstGap", entry) == 40
    assert call("firstGap", entry | {"waste": 12}) == -1
    assert call("firstGap", entry | {"waste": 13}) == 40
