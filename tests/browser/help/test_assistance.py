"""Help is on the record, carries over, and is never forced on a daily."""

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import button, marked, stored, take_hint
from tests.lines import WIN


@pytest.fixture
def daily(player):
    player.open("/daily/")
    expect(player.page.locator("body")).to_have_attribute("data-daily", "")
    return player


def test_help_carries_over_to_later_tries_at_that_deal_only(player):
    take_hint(player.open(WIN.address))
    player.control("restart").click()
    player.expect(log="hint").play("Kh").expect(log="hint Kh")
    player.control("new").click()
    player.expect(log="")


def test_undo_and_the_lens_are_not_help(player):
    player.open(WIN.address).choose(lens=True).play("draw undo").expect(log="draw undo")
    player.control("restart").click()
    player.expect(log="")


def test_reviewing_a_win_marks_the_next_try_and_not_the_win(player):
    won = player.open(WIN.address).hurry(WIN.log).saved().data("game")
    before = stored(player)[won]
    button(player, "Review").click()
    button(player, "Show me a solution").click()
    button(player, "Back").click()
    button(player, "Done").click()
    assert stored(player)[won] == before
    player.control("restart").click()
    player.expect(log="hint")


def test_a_daily_asks_before_its_first_help_only(daily):
    daily.play("hint")
    assert daily.accessibility_faults() == []
    button(daily, "No, play on").click()
    assert (daily.data("log"), marked(daily, "data-hint")) == ("", [])
    daily.play("hint")
    button(daily, "Yes, help me").click()
    daily.page.wait_for_selector("[data-hint]")
    daily.play("draw hint").expect(log="hint draw hint")
    expect(daily.page.locator("#consent")).to_be_hidden()


def test_the_indicator_is_off_on_a_daily(daily):
    daily.choose(indicator=True).play("draw").saved().expect(log="draw")
    expect(daily.page.locator("#indicator")).to_be_hidden()
    daily.control("new").click()
    expect(daily.page.locator("#indicator")).to_have_text("Still winnable")
