"""No transfer doubles or drops a game, and nothing brings an erased one back."""

import pytest
from playwright.sync_api import expect

from tests.browser.stats.pages import (
    SAVES,
    begin,
    exported,
    finish,
    link,
    press,
    says,
    shows,
    stored,
    unfold,
)
from tests.support.lines import PYRAMID_WIN, WIN

CLOCK_IS_PAST = "(ms) => JSON.parse(localStorage['kingtut:table']).elapsedMs > ms"


def upload(player, path):
    player.page.goto("/stats/my-games/")
    press(player, "Bring games in from a file", "link")
    player.page.get_by_label("Your file").set_input_files(path)
    press(player, "Import")


def leave(player, how):
    player.page.goto("/stats/my-games/")
    press(player, how, "link")
    player.page.wait_for_load_state()
    press(player, how)


def test_importing_twice_counts_each_game_once_and_a_damaged_file_changes_nothing(
    new_player, tmp_path
):
    old, new = finish(new_player(), WIN), finish(new_player(), PYRAMID_WIN)
    old.page.goto("/stats/my-games/")
    with old.page.expect_download() as download:
        press(old, "Download a copy of my games", "link")
    whole, cut = tmp_path / "games.json", tmp_path / "cut.json"
    download.value.save_as(whole)
    cut.write_bytes(whole.read_bytes()[:-20])

    upload(new, cut)
    says(new, "Nothing was imported. The JSON is damaged or cut short")
    assert len(exported(new)) == 1
    for report in ("1 game was added.", "1 game was already here."):
        upload(new, whole)
        says(new, report)
        shows(new, played=2, won=2)


@pytest.mark.main_path
def test_two_devices_merge_and_then_share_new_games_and_help(new_player):
    phone, laptop = new_player(), finish(new_player(), PYRAMID_WIN)
    begin(phone, WIN).play("Kh hint").saved()
    link(phone, laptop)
    says(phone, "Both devices now share one history")
    shows(laptop, played=2, won=1)
    laptop.page.wait_for_function("() => localStorage['kingtut:helped:king-tut'] === '28'")
    laptop.page.get_by_role("link", name="Game history").click()
    laptop.page.get_by_role("link", name="Resume").click()
    laptop.ready().hurry(WIN.moves[1:]).saved()
    phone.page.goto("/stats/")
    shows(phone, played=2, won=2, unhelped="50%")


@pytest.mark.parametrize("address", ["/stats/", "/", "/rules/"])
def test_a_linked_device_does_not_bring_erased_games_back(new_player, address):
    phone, laptop = finish(new_player(), WIN), new_player()
    link(phone, laptop)
    saved = finish(laptop, PYRAMID_WIN).data("game")
    laptop.page.goto("/healthz")

    leave(phone, "Erase everything")
    says(phone, "Everything is erased")
    assert not [key for key in stored(phone) if key.startswith(("game:", "figures"))]

    laptop.page.goto(address)
    laptop.page.wait_for_function("(id) => !localStorage[`kingtut:game:${id}`]", arg=saved)
    assert "figures" not in stored(laptop)
    expect(laptop.page.locator(".notice, #say-text").filter(has_text="were erased")).to_have_count(
        1
    )
    fresh = finish(laptop, WIN).data("game")
    assert [game["id"] for game in exported(laptop)] == [fresh]
    assert exported(phone) == []


def test_unlinking_waits_for_unsent_games_and_leaves_them_to_the_other_device(new_player, cable):
    phone, laptop = finish(new_player(), WIN), new_player(cable.url)
    link(phone, laptop)
    cable.cut(SAVES)
    begin(laptop, PYRAMID_WIN).hurry(PYRAMID_WIN.log)
    leave(laptop, "Unlink this browser")
    says(laptop, "not saved yet")

    cable.mend()
    press(laptop, "Unlink this browser")
    says(laptop, "No games yet")
    assert not [key for key in stored(laptop) if key.startswith("game:")]
    assert [game["status"] for game in exported(phone)] == ["won", "won"]


def test_an_erasure_that_does_not_reach_the_server_says_so_and_keeps_everything(player):
    game = finish(player, WIN).data("game")
    player.page.goto("/stats/erase/")
    player.context.set_offline(True)
    press(player, "Erase everything")
    says(player, "The server did not confirm that")
    assert f"game:{game}" in stored(player)


def test_linking_and_erasing_work_without_javascript(new_player):
    phone, plain = finish(new_player(), WIN), new_player(java_script_enabled=False)
    link(phone, plain)
    shows(plain, played=1, won=1)
    unfold(plain, "Records and averages")
    expect(plain.page.get_by_role("table").first).to_contain_text("All 28")
    leave(plain, "Erase everything")
    says(plain, "No games yet")
    assert exported(phone) == []


def test_a_device_left_open_adds_no_time_to_a_win_on_the_other(new_player):
    laptop, phone = new_player(), new_player()
    link(laptop, phone)
    laptop.open(WIN.address).play(WIN.first(3)).saved()
    phone.open(laptop.page.url).hurry(" ".join(WIN.moves[3:])).saved()
    [won] = exported(phone)
    laptop.page.wait_for_function(CLOCK_IS_PAST, arg=won["elapsed_ms"] + 1000)

    laptop.reload().expect(status="won").saved()
    assert exported(phone) == [won]
    summary = "#outcome [data-text=summary]"
    expect(laptop.page.locator(summary)).to_have_text(phone.page.locator(summary).inner_text())
