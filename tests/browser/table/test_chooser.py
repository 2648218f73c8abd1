"""The chooser, as a dialog and as a page."""

import pytest
from playwright.sync_api import expect

from tests.support.lines import WIN


@pytest.fixture(params=["dialog", "page"])
def chooser(request, player):
    if request.param == "page":
        player.page.goto("/games/")
    else:
        player.open(WIN.address).page.locator("[data-opens=chooser]").click()
    return player


def test_the_leading_games_share_a_row_on_a_computer_and_not_on_a_phone(chooser):
    def rows(width, height):
        chooser.resize(width, height)
        return len({game.bounding_box()["y"] for game in chooser.page.locator(".leading li").all()})

    assert [rows(1440, 900), rows(820, 1180), rows(360, 640)] == [1, 2, 4]


def test_easy_medium_and_hard_say_which_levels_they_are(chooser):
    expect(chooser.page.locator("#level .segments > *")).to_contain_text(
        ["Easy levels 1 to 3", "Medium levels 4 to 6", "Hard levels 7 to 10"]
    )
