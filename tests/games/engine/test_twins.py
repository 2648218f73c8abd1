"""The JavaScript engine passes the reference data, and agrees with the Python one."""

from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given

from games.engine import DRAW, RECYCLE, RULE_SETS, Deal, Move, format_log
from games.engine.cards import PACK
from tests.support.node import node_module
from tests.support.reference import NUMBERED, POSITIONS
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


def test_rule_sets_are_the_same(twin):
    keys = ["name", "title", "draw", "passes", "openStock", "coverPairs", "clearAll"]
    assert [[rules[key] for key in keys] for rules in twin("ruleSets")] == [
        [r.name, r.title, r.draw, r.passes, r.open_stock, r.cover_pairs, r.clear_all]
        for r in RULE_SETS.values()
    ]


def test_numbered_and_explicit_deals(twin):
    for number, cards in NUMBERED.items():
        assert twin("cards", str(number)) == twin("cards", "".join(cards)) == cards


def test_reference_positions(twin):
    for row in POSITIONS:
        found = twin("describe", row["rules"], str(row["deal"]), row["line"])
        assert (found["status"], found["legal"]) == (row["status"], sorted(row["legal"])), row
        assert (found["waste"], found["stock"]) == (row["waste"].split(), row["stock"].split())


@given(histories(named_rules))
def test_random_games_agree(twin, history):
    position = history.position
    game = history.rules.name, str(history.deal), format_log(history.log)
    assert twin("describe", *game) == {
        "status": position.status,
        "legal": sorted(written(position.legal_moves())),
        "pyramid": written(position.pyramid),
        "stock": written(position.stock),
        "waste": written(position.waste),
        "removed": written(position.removed),
        "passNumber": position.pass_number,
        "moves": written(history.moves),
        "undone": written(history.undone),
    }
    assert twin("objections", *game, written(CANDIDATES)) == [*map(position.objection, CANDIDATES)]


@pytest.mark.parametrize(
    ("deal", "log"),
    [
        *[(deal, "") for deal in ["0", "2147483648", "1.5", "", "Ac" * 52]],
        ("".join(map(str, Deal.numbered(1).cards)) + "A", ""),
        *[("1", log) for log in ["undo", "redo", "recycle", "Kd", "3c+Ts+Kd", "jump", "3c+"]],
    ],
)
def test_bad_games_are_refused(twin, deal, log):
    assert not twin("accepts", "king-tut", deal, log)
