import json
import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.stats.pages import SAVES, begin, finish, press, says, shows, unfold
from tests.support.lines import DEAD_END, PYRAMID_WIN, STRICT_WIN, WIN


def import_games(player, lines):
    more = {"elapsed_ms": 99_000, "moved_on": True}
    games = [{"id": str(uuid.uuid4()), **line._asdict(), **more} for line in lines]
    data = json.dumps({"version": 1, "games": games}).encode()
    player.page.goto("/stats/import/")
    player.page.set_input_files("#file", {"name": "a", "mimeType": "text/json", "buffer": data})
    press(player, "Import")
    says(player, f"{len(games)} games were added")


def kept(player):
    player.page.wait_for_function("() => localStorage['kingtut:figures']")


@pytest.mark.main_path
def test_games_that_were_waiting_show_up_without_a_reload(new_player, cable):
    player = new_player(cable.url)
    cable.cut(SAVES)
    begin(player, WIN).hurry(WIN.log)
    player.page.goto("/stats/")
    says(player, "1 game is safe on this device, and not yet counted here")
    cable.mend()
    shows(player, played=1, won=1)
    expect(player.page.locator("#waiting")).to_be_hidden()


def test_help_that_waits_with_no_move_is_not_counted_as_a_game(new_player, cable):
    player = new_player(cable.url)
    cable.cut(SAVES)
    begin(player, WIN).hurry("Kh")
    begin(player, PYRAMID_WIN)
    player.page.locator("[data-action=hint]").click()
    expect(player.page.locator("#board")).to_have_attribute("data-log", "hint")
    player.page.goto("/stats/")
    says(player, "1 game is safe on this device, and not yet counted here")


def test_offline_shows_the_last_figures_and_each_newer_game_once(new_player, cable):
    player = new_player(cable.url)
    finish(player, WIN)
    carried = begin(player, PYRAMID_WIN).hurry("draw undo").saved().data("game")
    player.page.goto("/stats/")
    kept(player)
    saved = finish(player, STRICT_WIN).data("game")
    cable.cut(SAVES)
    player.open(f"{PYRAMID_WIN.address}?game={carried}").hurry(PYRAMID_WIN.log)
    unsent = begin(player, DEAD_END).hurry("Kd").data("game")

    player.page.goto("/stats/offline/")
    shows(player, played=2, won=1)
    says(player, "These figures are from")
    says(player, "2 new games, 1 won. 1 carried on from before.")
    unfold(player, "Played since")
    rows = player.page.locator("#newer li")
    assert [row.get_attribute("data-game") for row in rows.all()] == [unsent, carried, saved]
    expect(rows.nth(1)).to_contain_text("already counted as played")
    assert player.accessibility_faults() == []

    cable.mend()
    player.page.goto("/stats/")
    shows(player, played=4, won=3)
    player.page.goto("/stats/offline/")
    shows(player, played=4, won=3)
    expect(player.page.locator("#newer")).to_be_hidden()


def figures_in_sight(player):
    figures = player.page.locator("[data-figure]:visible").all()
    return [figure.get_attribute("data-figure") for figure in figures]


def test_online_and_off_it_opens_on_four_figures_and_one_chart(player):
    import_games(player, [WIN, DEAD_END, PYRAMID_WIN] * 4)
    kept(player)
    for address in ("/stats/", "/stats/offline/"):
        player.page.goto(address)
        shows(player, played=12)
        assert figures_in_sight(player) == ["played", "win-rate", "streak", "daily-streak"]
        expect(player.page.locator("main [role=img]:visible")).to_have_count(1)
        unfold(player, "Records and averages")
        assert "best-time" in figures_in_sight(player)


def test_what_is_unfolded_stays_so_when_the_figures_catch_up(new_player, cable):
    player = finish(new_player(cable.url), WIN)
    cable.cut(SAVES)
    begin(player, PYRAMID_WIN).hurry(PYRAMID_WIN.log).page.goto("/stats/")
    unfold(player, "Records and averages")
    cable.mend()
    shows(player, played=2)
    assert "best-score" in figures_in_sight(player)
    player.page.goto("/stats/offline/")
    shows(player, played=2)
    assert "best-score" not in figures_in_sight(player)


def test_offline_shows_no_times_once_the_clock_is_hidden(player):
    import_games(player, [WIN, STRICT_WIN])
    kept(player)
    finish(player, PYRAMID_WIN).page.goto("/stats/offline/")
    expect(player.page.locator("#figures")).to_contain_text("1:39")
    player.page.evaluate("localStorage['kingtut:settings'] = 'clock=off&revision=9'")
    player.page.reload()
    expect(player.page.locator("#newer li")).to_have_count(1)
    for part in ("#figures", "#newer"):
        expect(player.page.locator(part)).not_to_contain_text(re.compile(r"\d:\d\d"))


def test_offline_does_not_take_an_old_game_for_a_new_one(player):
    finish(player, WIN)
    player.page.goto("/stats/offline/")
    says(player, "Played on this device")
    import_games(player, [DEAD_END] * 100)
    kept(player)
    player.page.goto("/stats/offline/")
    shows(player, played=101)
    expect(player.page.locator("#newer")).to_be_hidden()


def test_every_page_is_accessible_and_fits_a_small_phone(new_player):
    player = new_player(viewport={"width": 320, "height": 568})

    def check():
        assert player.accessibility_faults() == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == 320

    player.page.goto("/stats/")
    check()
    import_games(player, [WIN, DEAD_END, PYRAMID_WIN, STRICT_WIN] * 6)
    player.page.get_by_text("Show as a table").first.click()
    for title in ("Records and averages", "Getting better", "Each kind of game"):
        unfold(player, title)
    assert player.faults_by_colour() == {}
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    player.page.goto("/stats/my-games/")
    check()
    press(player, "Show a code")
    expect(player.page.locator("#link-code")).to_be_visible()
    check()
    for page in ("history", "import", "link", "unlink"):
        player.page.goto(f"/stats/{page}/")
        check()
