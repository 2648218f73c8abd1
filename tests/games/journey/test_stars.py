"""Stars on the server: they only rise, and they go wherever the player's games do."""

import json

import pytest

from games.models import ChamberResult
from tests.stats.personal.browsers import Browser

pytestmark = pytest.mark.django_db


def records(stars):
    return [{"chamber": chamber, "stars": count} for chamber, count in stars.items()]


def send(browser, stars):
    return browser.post("/puzzles/results/", {"journey": json.dumps(records(stars))}).json()[
        "stars"
    ]


def test_stars_only_rise():
    browser = Browser()
    send(browser, {"1-1": 2, "1-2": 3})
    assert send(browser, {"1-1": 3, "1-2": 1}) == {"1-1": 3, "1-2": 3}
    assert browser.post("/player/check/").json()["stars"] == 6
    statistics = browser.get("/stats/").text
    assert "You have won 6 stars" in statistics
    assert "No games yet" not in statistics
    assert send(Browser(), {}) == {}


def test_linking_keeps_the_best_of_both():
    phone, laptop = Browser(), Browser()
    send(phone, {"1-1": 3, "1-2": 1})
    send(laptop, {"1-2": 2, "1-3": 1})
    laptop.enter(phone.show_code())
    assert send(phone, {}) == send(laptop, {}) == {"1-1": 3, "1-2": 2, "1-3": 1}


def test_an_export_carries_them_to_another_player_and_lowers_none():
    old, new = Browser(), Browser()
    send(old, {"1-10": 3, "1-2": 1})
    send(new, {"1-2": 2, "1-10": 1})
    export = old.get("/stats/export.json")
    assert export.json()["journey"] == records({"1-2": 1, "1-10": 3})
    assert export.json()["puzzles"] == export.json()["games"] == []
    page = new.upload(json.dumps(export.json()), follow=True).text
    assert ("2 stars were added" in page, "holds no games" in page) == (True, False)
    assert send(new, {}) == {"1-2": 2, "1-10": 3}


def test_erasing_takes_them():
    browser = Browser()
    send(browser, {"1-1": 3})
    browser.post("/stats/erase/")
    assert not ChamberResult.objects.exists()


@pytest.mark.parametrize(
    ("journey", "cause"),
    [
        ({"1-1": 3}, "must be a list"),
        (records({"1-1": 3}) * 121, "at most 120"),
        (records({"1-1": 3, "13-1": 3}), "Chamber 2: The field chamber"),
        (records({"1-1": 4}), "The field stars"),
        (records({"1-1": 0}), "The field stars"),
        (records({"1-1": True}), "The field stars"),
        ([7], "The field chamber"),
    ],
)
def test_damage_is_refused_whole_from_a_script_or_a_file(journey, cause):
    browser = Browser()
    sent = browser.post("/puzzles/results/", {"journey": json.dumps(journey)})
    imported = browser.upload(json.dumps({"version": 1, "games": [], "journey": journey}))
    for answer in (sent, imported):
        assert (answer.status_code, cause in answer.text) == (400, True)
    assert not ChamberResult.objects.exists()
