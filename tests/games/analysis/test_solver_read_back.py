"""The answer says which board it is about, and the table knows what the solver proved."""

import html
import re

import pytest

from tests.games.analysis.making import BLOCKED, WINNABLE, answered, cards_of, row, words, work
from tests.support.positions import EXAMPLE

pytestmark = pytest.mark.usefixtures("empty")

CARDS = cards_of(WINNABLE).split()


def asked(client, cards, **more):
    return client.post("/solver/", {"cards": cards, **more}).url


def link(page, name):
    return html.unescape(re.search(rf'href="([^"]+)">\s*{name}', page)[1])


def test_the_board_is_read_back_above_the_verdict_and_while_it_is_sought(client):
    address = asked(client, EXAMPLE)
    facts = r"(?s)Next to be drawn: 4\..*Top of the waste: 5\..*Pass 2\..*<h1>"
    assert re.search(facts + r"\s*Searching", words(client.get(address)))
    page = answered(client, address)
    assert re.search(facts + "It can", page)
    assert "Top of the waste: 9." in words(client.get(link(page, "Reverse the waste")))


@pytest.mark.parametrize("letters", [2, 1], ids=["suits", "ranks"])
def test_a_stock_written_bottom_first_is_reversed_into_the_deck_that_was_meant(client, letters):
    cards = [card[:letters] for card in CARDS]
    page = words(client.get(asked(client, " ".join(cards[:28] + cards[:27:-1]))))
    assert link(page, "Reverse the stock") == asked(client, " ".join(cards)) + "?goal=win"
    assert "Reverse the waste" not in page


def test_a_list_of_decks_shows_no_suit_that_was_not_given(client):
    ranks = " ".join(card[0] for card in CARDS)
    page = words(client.get(asked(client, f"{ranks}\n{ranks}")))
    assert page.count(f">{ranks[:11]} …") == 2


@pytest.mark.parametrize("goal", ["win", "score"])
@pytest.mark.parametrize("deal", [cards_of(WINNABLE), str(WINNABLE)], ids=["deck", "number"])
def test_a_deal_that_was_proved_is_played_as_winnable(client, deal, goal):
    page = answered(client, asked(client, deal, goal=goal))
    work()
    table = words(client.get(link(page, "Play this deal")))
    assert re.search(r'data-text="promise">Winnable', table)


def test_a_deal_that_cannot_be_won_is_promised_nothing(client):
    page = answered(client, asked(client, cards_of(BLOCKED)))
    assert "May be impossible" in words(client.get(link(page, "Play this deal")))


def test_the_table_of_a_deck_kept_for_a_daily_has_no_more_than_its_verdict(client):
    row(WINNABLE, shelf="daily")
    assert "Play this deal" not in answered(client, asked(client, cards_of(WINNABLE)))
    table = words(client.get(f"/play/king-tut/{''.join(CARDS)}/?solved"))
    assert not re.search(r"\b[2-9ATJQ][cdhs]\+[2-9ATJQ][cdhs]\b", table)
