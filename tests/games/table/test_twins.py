"""The server and the browser lay out, read and word a table alike."""

import json
from datetime import date
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import format_log
from games.engine.cards import PACK
from games.table import wording
from games.table.board import board_of
from games.table.taps import tap
from tests.support.node import node_module
from tests.support.strategies import histories, named_rules


@pytest.fixture(scope="module")
def twin():
    with node_module(Path(__file__).with_name("twin.js")) as call:
        yield call


def written(history):
    return history.rules.name, str(history.deal), format_log(history.log)


def written_tap(move, selected, refusal):
    why = refusal and [refusal.reason, [str(card) for card in refusal.cards], str(refusal)]
    return [move and str(move), selected and str(selected), why]


@settings(max_examples=60)
@given(history=histories(named_rules), data=st.data())
def test_the_same_board_and_the_same_changes_to_it(twin, history, data):
    since = data.draw(st.integers(0, len(history.log)))
    whole, changes = board_of(history), board_of(history, since=history.trail[since])
    assert twin("board", None, *written(history)) == json.loads(json.dumps(whole))
    assert twin("board", since, *written(history)) == json.loads(json.dumps(changes))


@settings(max_examples=60)
@given(history=histories(named_rules), data=st.data())
def test_a_tap_means_the_same(twin, history, data):
    selected = data.draw(st.sampled_from([None, *history.position.at_hand()]))
    one_tap = data.draw(st.booleans())
    ours = [written_tap(*tap(history.position, selected, card, one_tap=one_tap)) for card in PACK]
    assert twin("taps", selected and str(selected), one_tap, *written(history)) == ours


@given(
    moves=st.integers(15, 60),
    elapsed=st.integers(0, 10**8),
    par=st.none() | st.integers(15, 20),
    assisted=st.booleans(),
    day=st.none() | st.dates(),
    level=st.sampled_from(["", "easy", "medium", "hard"]),
)
def test_the_same_words(twin, moves, elapsed, par, assisted, day, level):
    result = moves, elapsed, assisted
    assert twin("summary", *result) == wording.summary(*result)
    assert twin("shortestWin", moves, par or 15) == wording.shortest_win(moves, par or 15)
    assert twin("dealName", par, day and str(day)) == wording.deal_name(par, day)
    for known in product([level], (None, 4), (True, False)):
        assert twin("promise", *known) == wording.promise(*known)


def test_the_same_months(twin):
    for month in range(1, 13):
        day = date(2026, month, 1)
        assert twin("dealName", None, str(day)) == wording.deal_name(None, day)
