"""With `since`, a save is answered with only what has changed on the board."""

import random
import re
import statistics
import uuid

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import History
from games.table.board import board_of
from tests.games.calls import board, save
from tests.support.lines import WIN
from tests.support.player import casual_game
from tests.support.strategies import histories

pytestmark = pytest.mark.django_db

MEDIAN_BYTES = 2500


def cards_in(response):
    return set(re.findall(r'data-card="(\w\w)"', response.text))


@settings(max_examples=60)
@given(history=histories(), data=st.data())
def test_the_changes_are_just_what_turns_the_earlier_board_into_this_one(history, data):
    since = data.draw(st.integers(0, len(history.log)))
    earlier = board_of(History.replay(history.rules, history.deal, history.log[:since]))
    whole = board_of(history)
    assert board_of(history, since=history.trail[since]) == whole._replace(
        cards=[card for card in whole.cards if card not in earlier.cards],
        stock=None if whole.stock == earlier.stock else whole.stock,
    )


def test_a_king_changes_itself_and_the_cards_that_it_covered(client):
    answer = save(client, "Kh", since=0)
    whole = save(client, "Kh")
    before = save(client, "", game=uuid.uuid4())
    covered = re.findall(r'data-card="(\w\w)"[^>]*covered by[^>]*king of hearts', before.text)
    assert cards_in(answer) == {"Kh", *covered} != {"Kh"}
    assert 'id="stock"' not in answer.text
    assert board(answer) == board(whole)


def test_a_draw_changes_the_stock_and_its_counts(client):
    answer = save(client, "Kh draw", since=1)
    assert len(cards_in(answer)) == 3
    assert '<span id="left">21 left</span>' in answer.text


@pytest.mark.parametrize(("log", "since"), [("Kh", 1), ("Kh undo", 0), ("Kh hint", 1)])
def test_a_board_that_is_as_it_was_has_no_cards(client, log, since):
    answer = save(client, log, since=since)
    assert (cards_in(answer), board(answer)["log"]) == (set(), log)


def test_the_changes_reach_to_a_longer_log_that_the_server_has(client):
    ahead = save(client, WIN.first(5), since=1)
    assert save(client, WIN.first(1), since=1).text == ahead.text


@pytest.mark.parametrize("since", ["", "-1", "3", "1.5", "yesterday", "9" * 5000])
def test_a_since_that_counts_no_part_of_the_log_gets_the_whole_board(client, since):
    assert len(cards_in(save(client, "Kh draw", since=since))) == 52


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_median_answer_is_small(client, language):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    log = casual_game(1, random.Random(1))
    sizes = [
        len(save(client, " ".join(log[: since + 1]), deal=1, since=since).content)
        for since in range(len(log))
    ]
    assert len(sizes) > 20
    assert statistics.median(sizes) <= MEDIAN_BYTES
