"""The pictures of the tables and card backs that are won."""

import re

import pytest
from playwright.sync_api import expect

from games.players.preferences import BACK, COOKIE
from tests.support.lines import WIN
from tests.support.server import prepared, serve

PICTURE = re.compile(r"/static/\w+/img/((backs|tables)/\w+)\.svg")
PATTERNED = ("nile", "sunset", "reeds", "granite", "night", "treasury")


def open_with(player, settings):
    """Opens a table, and returns the pictures that came with it."""
    fetched = set()

    def note(response):
        if (picture := PICTURE.search(response.url)) and response.ok:
            fetched.add(picture[1])

    player.page.goto("/healthz")
    player.context.add_cookies([{"name": COOKIE, "value": settings, "url": player.page.url}])
    player.page.on("response", note)
    player.open(WIN.address).page.wait_for_load_state("networkidle")
    return fetched


@pytest.mark.parametrize("settings", ["rules=king-tut", "colour=sand"])
def test_a_plain_table_fetches_no_picture(new_player, settings):
    player = new_player(first_visit=True)
    assert open_with(player, settings) == set()
    expect(player.page.locator(".back use")).to_be_visible()


@pytest.mark.parametrize(
    ("colour", "back"), list(zip(PATTERNED, dict(BACK.choices[1:]), strict=True))
)
def test_only_the_table_and_back_in_use_are_fetched_and_drawn(new_player, colour, back):
    player = new_player(first_visit=True)
    fetched = open_with(player, f"colour={colour}&back={back}")
    assert fetched == {f"tables/{colour}", f"backs/{back}"}
    for drawn in ("body", ".stock .back"):
        expect(player.page.locator(drawn)).to_have_css("background-image", PICTURE)
    expect(player.page.locator(".back use")).to_be_hidden()


@pytest.mark.parametrize(
    ("setting", "browser"),
    [("&contrast=on", {}), ("", {"contrast": "more"}), ("", {"forced_colors": "active"})],
)
def test_more_contrast_takes_the_pattern_away(new_player, setting, browser):
    assert open_with(new_player(first_visit=True, **browser), f"colour=nile{setting}") == set()


def test_the_unbundled_styles_find_the_pictures(new_player, tmp_path):
    with serve(prepared(tmp_path), env={"KINGTUT_DEBUG": "true"}) as server:
        fetched = open_with(new_player(server.url), "colour=nile&back=cat")
    assert fetched == {"tables/nile", "backs/cat"}
