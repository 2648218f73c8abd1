import re

import pytest
from playwright.sync_api import expect

from tests.stats.daily.planting import line_on
from tests.stats.daily.site import TODAY

LINE = line_on(TODAY)


@pytest.fixture
def new(arrive):
    """At a daily that was begun on another phone, and imported."""
    old, new = arrive(), arrive()
    old.open("/daily/").hurry(LINE.first(2)).saved()
    export = old.page.request.get("/stats/export.json").body()
    new.page.goto("/stats/import/")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": export}
    new.page.get_by_label("Your file").set_input_files(file)
    new.page.get_by_role("button", name="Import", exact=True).click()
    expect(new.page.get_by_text("1 game was added")).to_be_visible()

    return new.open("/daily/").expect(log=LINE.first(2))


def test_the_table_warns_of_an_imported_game_and_a_restart_is_ranked(new):
    words = new.page.locator("#say-text")
    expect(words).to_contain_text("This game was imported, so it is not ranked")
    new.page.get_by_role("button", name="Restart").click()
    new.expect(log="")
    new.hurry(LINE.log).saved()
    expect(new.page.locator("#daily-standing")).to_contain_text(
        re.compile("1st of|the only player")
    )


def test_a_game_that_the_server_has_lost_comes_back_as_imported(new, server):
    lose = f"Game.objects.filter(uuid='{new.data('game')}', imported=True).get().delete()"
    server.manage("shell", "--command", f"from games.models import Game; {lose}")
    new.page.reload()
    new.ready().hurry(" ".join(LINE.moves[2:])).saved()
    expect(new.page.locator("#panels")).to_contain_text("Imported games are not ranked")
