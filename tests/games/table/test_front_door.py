"""Each game's own address and the chooser's page."""

import re
from html import unescape

import pytest

from games.engine import RULE_SETS
from tests.games.calls import board, save
from tests.support.lines import WIN
from tests.support.promises import PROMISES

pytestmark = pytest.mark.django_db
GAMES = ["king-tut", "pyramid", "relaxed-pyramid", "strict-pyramid"]
GAMES += ["giza", "triangle", "four-aces", "tuts-tomb-1990"]
WELCOME = "pair cards that make 13"


def test_each_game_has_its_own_address_title_and_description(client):
    pages = [client.get(f"/{game}/") for game in GAMES]
    assert [board(page)["rules"] for page in pages] == GAMES
    for pattern in ("<title>(.*)</title>", 'name="description" content="(.*)"'):
        assert len({re.search(pattern, page.text)[1] for page in pages}) == len(GAMES)


def test_a_games_address_resumes_its_game(client):
    save(client, "Kh")
    client.get("/pyramid/")
    assert board(client.get("/king-tut/"))["log"] == "Kh"


def test_only_a_newcomer_is_told_the_rule_and_is_dealt_the_lowest_grade(client):
    first = client.get("/")
    assert WELCOME in first.text
    assert PROMISES["easy"].search(first.text)
    save(client, "Kh")
    assert WELCOME not in client.get("/").text


def test_the_chooser_names_microsofts_rules_the_games_in_progress_and_the_level(client):
    save(client, "Kh 2h+Jc")
    page = unescape(client.get("/games/").text)
    assert "Microsoft" in re.search(r'(?s)data-offer="relaxed-pyramid".*?</li>', page)[0]
    assert re.findall('class="going">([^<]+)', page) == ["In progress, 25 cards left."]
    assert "You are at level 1 of 10 in King Tut." in page


def test_the_chooser_leads_with_four_games_and_has_every_other_one_tap_further(client):
    leading, others = client.get("/games/").text.split('<details id="more-games" >')
    leading, others = (re.findall('data-offer="(.*?)"', part) for part in (leading, others))
    assert leading == ["king-tut", "pyramid", "relaxed-pyramid", "giza"]
    assert sorted(leading + others) == sorted(RULE_SETS)
    client.get("/triangle/")
    assert '<details id="more-games" open>' in client.get("/games/").text


@pytest.mark.parametrize(
    ("cookie", "rules"),
    [
        ("game=king-tut&draw=1&passes=1", "king-tut-draw-1"),
        ("game=pyramid&draw=1", "pyramid"),
        ("game=pyramid&passes=1", "pyramid-1-pass"),
        ("game=pyramid&passes=0", "pyramid-unlimited"),
        ("game=strict-pyramid&draw=1&passes=0", "strict-pyramid"),
        ("game=golf", "king-tut"),
    ],
)
def test_the_game_that_an_earlier_release_stored_is_still_chosen(client, cookie, rules):
    client.cookies["kingtut_settings"] = cookie
    assert board(client.get("/"))["rules"] == rules
    assert client.cookies["kingtut_settings"].value == f"rules={rules}"


def test_the_chooser_sets_the_level_and_keeps_the_other_settings(client):
    client.post("/settings/", {"sounds": "on"})
    page = client.post("/games/", {"deals": "hard"}, follow=True).text
    assert PROMISES["hard"].search(page)
    assert 'data-pref-sounds="on"' in page
    assert 'data-pref-deals="hard"' in client.post("/games/", {"deals": "x"}, follow=True).text


def test_a_daily_says_how_it_is_played_to_a_player_of_another_game(client):
    def said(address):
        return re.search(r'id="say-text"[^>]*>([^<]*)', client.get(address).text)[1]

    assert "Draw three" not in said("/daily/")
    assert said("/daily/pyramid/").startswith("Microsoft’s rules")
    client.get("/pyramid/")
    assert said("/daily/").startswith("Draw three")


def test_a_win_points_to_the_daily_until_it_is_played(client):
    def offered():
        page = client.get(f"{WIN.address}?game={won}").text
        return "hidden" not in re.search(r'<a id="daily-offer"[^>]*>', page)[0]

    won = board(save(client, WIN.log))["game"]
    assert offered()
    daily = board(client.get("/daily/", follow=True))
    save(client, "draw", daily["game"], deal=daily["deal"])
    assert not offered()
