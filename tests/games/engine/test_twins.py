"""The JavaScript engine passes the reference data, and agrees with the Python one."""

import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given

from games.engine import DRAW, RECYCLE, RULE_SETS, Card, Deal, Move, format_log
from games.engine.cards import PACK
from games.engine.refusals import Reason, Refusal
from tests.support.node import node_module
from tests.support.reference import LAYOUT_POSITIONS, NUMBERED, POSITIONS
from tests.support.server import ROOT
from tests.support.strategies import histories, named_rules

PAIRS = [Move.removing(*pair) for pair in combinations(PACK, 2)]
CANDIDATES = [DRAW, RECYCLE, *map(Move.removing, PACK)]
CANDIDATES += [move for move in PAIRS if sum(card.value for card in move.cards) in (12, 13)]


@pytest.fixture(scope="module")
def twin():
    with node_module(Path(__file__).with_name("twin.js")) as call:
        yield call


def written(things):
    return [thing and str(thing) for thing in things]


def in_full(refusal):
    if not refusal:
        return None
    return {"reason": refusal.reason, "cards": written(refusal.cards), "english": str(refusal)}


def test_the_browsers_copy_of_the_rule_sets_is_fresh_and_lays_out_the_same_slots(twin):
    subprocess.run([sys.executable, "-m", "scripts.export_rules", "--check"], cwd=ROOT, check=True)
    found = [(each["name"], each["title"], each["layout"]["slots"]) for each in twin("ruleSets")]
    assert found == [
        (name, rules.title, [s._asdict() | {"covers": list(s.covers)} for s in rules.layout.slots])
        for name, rules in RULE_SETS.items()
    ]


def test_numbered_and_explicit_deals(twin):
    for number, cards in NUMBERED.items():
        assert twin("cards", str(number)) == twin("cards", "".join(cards)) == cards


def test_reference_positions(twin):
    for row in POSITIONS:
        found = twin("describe", row["rules"], str(row["deal"]), row["line"])
        assert (found["status"], found["legal"]) == (row["status"], sorted(row["legal"])), row
        assert (found["waste"], found["stock"]) == (row["waste"].split(), row["stock"].split())
    for row in LAYOUT_POSITIONS:
        found = twin("describe", row["rules"], str(row["deal"]), row["line"])
        assert (found["status"] == "won", found["legal"]) == (row["won"], sorted(row["legal"])), row


@given(histories(named_rules))
def test_random_games_agree(twin, history):
    position = history.position
    game = history.rules.name, str(history.deal), format_log(history.log)
    assert twin("describe", *game) == {
        "status": position.status,
        "score": position.score,
        "cleared": position.cleared,
        "needed": sorted(written(position.needed())),
        "legal": sorted(written(position.legal_moves())),
        "pyramid": written(position.pyramid),
        "stock": written(position.stock),
        "waste": written(position.waste),
        "removed": written(position.removed),
        "passNumber": position.pass_number,
        "moves": written(history.moves),
        "undone": written(history.undone),
    }
    refusals = [in_full(position.refusal(move)) for move in CANDIDATES]
    assert twin("refusals", *game, written(CANDIDATES)) == refusals


def test_every_refusal_has_the_same_english(twin):
    cards = ["Qh", "4c"]
    for reason in Reason:
        refusal = Refusal(reason, tuple(map(Card.parse, cards)))
        assert twin("english", reason, cards) == str(refusal)


@pytest.mark.parametrize(
    "deal",
    ["0", "2147483648", "1.5", "", "Ac" * 52, "".join(map(str, Deal.numbered(1).cards)) + "A"],
)
def test_bad_deals_are_refused(twin, deal):
    assert twin("problemWith", "king-tut", deal, "") == {
        "reason": "not-a-deal",
        "text": deal,
        "english": "A deal is a number from 1 to 2147483647, or 52 cards run together",
    }


def test_an_unknown_rule_set_is_refused(twin):
    assert twin("problemWith", "golf", "1", "")["english"] == "“golf” is not a rule set"


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        ("undo", Reason.NOTHING_TO_UNDO),
        ("redo", Reason.NOTHING_TO_REDO),
        ("recycle", Reason.STOCK_NOT_EMPTY),
        ("Kd", Reason.COVERED),
        ("3c+Ts+Kd", "not-a-move"),
        ("jump", "not-a-move"),
        ("3c+", "not-a-move"),
    ],
)
def test_bad_logs_are_refused(twin, log, reason):
    assert twin("problemWith", "king-tut", "1", log)["reason"] == reason
