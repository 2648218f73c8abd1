"""The one sentence on a losing move."""

import re

import pytest

NEEDED = {"cause": "needed", "card": "9s", "atRisk": ["4c"]}
SAVED = {"card": "9s", "partner": "4h"}


@pytest.fixture
def said(words):
    def say(**facts):
        known = {"played": "4s+9s", "instead": "draw", "card": None, "atRisk": ["Ac"]}
        text = words("explained", known | {"piles": {}, "judgement": "mistake"} | facts)
        return re.sub(r"[Tt]he (\w)\w* of (\w)\w+s\b", lambda card: card[1].upper() + card[2], text)

    return say


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ({"instead": "4c+9s"}, "4c needs 9s, so pair those two instead."),
        ({"instead": "4s+9h"}, "4c needs 9s, so pair 4s with 9h, not 9s."),
        ({"instead": "draw"}, "4c needs 9s, so keep 9s for later and draw."),
        ({"instead": "recycle"}, "4c needs 9s, so keep 9s for later and turn the waste over."),
        ({"instead": "Kd"}, "4c needs 9s, so keep 9s for later, and take Kd."),
        ({"instead": "4c+9s", "played": "draw"}, "4c needs 9s, so take 4c and 9s before you draw."),
    ],
)
def test_a_partner_that_was_needed_comes_first(said, facts, text):
    assert said(**NEEDED, **facts) == text


@pytest.mark.parametrize(
    ("facts", "advice"),
    [
        ({}, "Leave 4s and 9s for now, and draw"),
        ({"instead": "recycle"}, "Leave 4s and 9s for now, and turn the waste over"),
        ({"instead": "Kd"}, "Leave 4s and 9s, and take Kd instead"),
        ({"savedFor": SAVED, "piles": {"4h": "stock"}}, "Draw, and save 9s for 4h in the stock"),
        (
            {"cause": "unshifted", "card": "4h", "savedFor": SAVED, "piles": {"4h": "waste"}},
            "Draw, and save 9s for 4h on the next pass",
        ),
        ({"cause": "in-the-way", "card": "4h", "savedFor": SAVED}, "Draw, and save 9s for 4h"),
    ],
)
def test_advice_names_its_moves(said, facts, advice):
    assert said(**{"cause": "stuck"} | facts).startswith(f"{advice}: ")


def test_every_cause_is_one_sentence_that_names_the_card_at_risk(words, said):
    told = [said(cause=cause, card="9s") for cause in words("causes")]
    assert len(set(told)) == len(told)
    assert all("Ac" in text and text.count(".") == 1 for text in told)


@pytest.mark.parametrize("cause", ["shifted", "unshifted", "spared", "stuck"])
def test_a_cause_may_have_no_card_to_name_and_may_be_bad_luck(said, cause):
    text = said(
        cause=cause, card="9s", atRisk=[], judgement="luck", odds={"played": 90, "best": 95}
    )
    assert re.fullmatch(r"[^.]+ (you need|later)\. You could not have known\.", text)


def test_a_card_that_is_out_of_sight_is_said_to_be_in_its_pile(said):
    assert said(**NEEDED, piles={"4c": "waste"}).startswith("4c lower in the waste needs 9s, ")


def test_only_proved_bad_luck_could_not_have_been_known(said):
    odds = {"played": 20, "best": 100}
    assert said(cause="stuck", judgement="gamble", odds=odds).endswith(
        ". The unseen cards lay badly."
    )
    assert said(cause="stuck", judgement="luck", odds=None).endswith("left over.")
