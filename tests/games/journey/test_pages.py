"""The map and the chambers, without JavaScript."""

import re

import pytest
from django.contrib.staticfiles import finders

from games.engine import format_log
from games.journey import chambers
from games.journey.tombs import TOMBS
from games.models import Game
from games.solver import solve
from tests.games.calls import board, press, undo_is_idle
from tests.games.journey.test_stars import send
from tests.games.puzzles.test_results import play
from tests.stats.personal.browsers import Browser

pytestmark = pytest.mark.django_db
FIRST_TOMB = {each.id: 1 for each in chambers.in_tomb(1)}


def start(chamber):
    return chambers.shipped()[chamber].start


def ankhs(page):
    return int(re.search(r'data-ankhs="(\d)"', page.text)[1])


def doors(browser):
    page = browser.get("/journey/").text
    return dict(re.findall(r'data-chamber="([\d-]+)"\s+data-stars="(\d)"', page))


def test_the_map_links_every_chamber_in_order_in_a_fixed_number_of_queries(
    django_assert_max_num_queries,
):
    browser = Browser()
    assert list(doors(browser).items()) == [(each, "0") for each in chambers.shipped()]
    send(browser, dict.fromkeys(chambers.shipped(), 2))
    with django_assert_max_num_queries(3):
        assert set(doors(browser).values()) == {"2"}


def test_only_the_tomb_that_the_player_has_reached_is_unfolded():
    def unfolded():
        return re.findall(r'<details id="tomb-(\d+)"[^>]*\sopen>', browser.get("/journey/").text)

    browser = Browser()
    assert unfolded() == ["1"]
    send(browser, FIRST_TOMB)
    assert unfolded() == ["2"]


def test_a_chamber_is_cleared_by_forms_and_its_stars_can_rise():
    browser, line = Browser(), solve(start("1-1").position).moves
    page = browser.get("/?lesson=1", follow=True)
    assert (board(page)["log"], ankhs(page)) == (format_log(start("1-1").log), 3)
    page = press(browser, page, do="hint")
    assert ankhs(page) == 3
    page = press(browser, play(browser, page, line[:1]), do="undo")
    page = play(browser, page, line)
    assert (board(page)["status"], doors(browser)["1-1"]) == ("won", "2")
    page = play(browser, press(browser, page, do="restart"), line)
    assert doors(browser)["1-1"] == "3"
    assert board(press(browser, page, do="new"))["log"] == format_log(start("1-2").log)
    assert not Game.objects.exists()


def test_undo_takes_back_a_restart_and_the_ankhs_that_it_gave():
    browser, line = Browser(), solve(start("1-1").position).moves
    page = press(browser, play(browser, browser.get("/journey/1-1/"), line[:2]), do="undo")
    again = press(browser, press(browser, page, do="restart"), do="restart")
    assert (ankhs(again), undo_is_idle(again)) == (3, False)
    back = press(browser, again, do="undo")
    assert (board(back), ankhs(back)) == (board(page), 2)
    assert undo_is_idle(press(browser, play(browser, again, line[:1]), do="undo"))


def test_going_back_costs_an_ankh_and_with_none_left_the_chamber_starts_again():
    browser, line = Browser(), solve(start("1-10").position).moves
    page = press(browser, browser.get("/journey/1-10/"), do="undo")
    for left in (2, 1, 3):
        page = press(browser, play(browser, page, line[:1]), do="undo")
        assert ankhs(page) == left
    assert (board(page)["log"], "starts again" in page.text) == ("", True)


def test_a_win_by_forms_that_finishes_a_tomb_shows_its_treasure():
    def prizes(page):
        return re.findall(r'class="treasure if-won"\s+data-tomb="(\d+)"\s*>', page.text)

    browser = Browser()
    send(browser, {each: 1 for each in FIRST_TOMB if each != "1-1"})
    page = browser.get("/journey/1-1/")
    assert prizes(page) == []
    assert prizes(play(browser, page, solve(start("1-1").position).moves)) == ["1"]


def test_a_whole_deal_does_not_tell_its_stock(client):
    told = [", in the stock." in client.get(f"/journey/{each}/").text for each in ("2-1", "2-10")]
    assert told == [True, False]


def test_a_closed_chamber_is_shown_and_cannot_be_played():
    browser = Browser()
    page = browser.get("/journey/1-3/")
    assert (board(page)["log"], "not open yet" in page.text) == (format_log(start("1-3").log), True)
    assert press(browser, page, do="stock").redirect_chain == [("/journey/", 302)]


@pytest.mark.parametrize(
    ("address", "status"), [("13-1/", 404), ("1-01/", 404), ("1-1/?tried=undo", 400)]
)
def test_bad_addresses_are_refused(client, address, status):
    assert client.get(f"/journey/{address}").status_code == status


def test_a_treasure_can_be_used_once_it_is_won_and_put_away():
    def back_after(choice):
        page = browser.post("/journey/", {"back": choice}, follow=True).text
        return re.search(r'data-pref-back="(\w+)"', page)[1]

    browser = Browser()
    assert back_after("scarab") == "pyramid"
    send(browser, FIRST_TOMB)
    assert [back_after(each) for each in ("scarab", "lotus", "pyramid")] == [
        "scarab",
        "scarab",
        "pyramid",
    ]


def test_each_tomb_has_its_own_treasure_its_drawings_and_a_picture_of_distinct_cards():
    assert len({tomb.treasure for tomb in TOMBS}) == len(TOMBS) == 12
    for tomb in TOMBS:
        assert finders.find(tomb.drawing)
        assert tomb.treasure.setting == "colour" or finders.find(tomb.treasure.drawing)
        laid = [shown for row in tomb.picture.rows for shown in row if shown.card]
        assert len({shown.card for shown in laid}) == len(laid)
