"""The Hint button, and the record of help."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import (
    LOST_BUT_PLAYING,
    button,
    marked,
    take_hint,
    watching_the_search,
)
from tests.support.lines import WIN

FOLLOW_HINTS = """async () => {
  const find = (selector) => [...document.querySelectorAll(selector)];
  for (let turn = 0; turn < 200 && !find("#board[data-status=won]").length; turn++) {
    find("[data-action=hint]")[0].click();
    while (!find("[data-hint]").length) await new Promise((wake) => setTimeout(wake));
    for (const element of find("[data-hint]")) element.click();
  }
}"""
HINT_THEN_DRAW = """() => {
  document.querySelector("[data-action=hint]").click();
  document.querySelector("[data-action=stock]").click();
}"""


@pytest.mark.main_path
def test_hints_are_spoken_recorded_never_stale_and_win_with_the_network_cut(new_player):
    player = new_player(first_visit=True)
    settle = watching_the_search(player)
    player.open(WIN.address).context.set_offline(True)
    player.page.keyboard.press("h")
    expect(player.words).to_have_text("A free king in the pyramid is always safe to take.")
    expect(player.page.locator("#announcer")).to_contain_text("Take the king of hearts.")
    assert marked(player, "data-hint") == ["Kh"]
    player.hurry("hint Kh").expect(log="hint Kh")
    assert marked(player, "data-hint") == []

    player.page.evaluate(HINT_THEN_DRAW)
    settle()
    assert marked(player, "data-hint") == []
    expect(player.words).to_be_empty()

    player.page.evaluate(FOLLOW_HINTS)
    player.expect(status="won")
    expect(player.page.locator("#outcome")).to_contain_text("with help")


def test_a_lost_game_offers_the_way_back_if_there_is_one(player):
    address, log = LOST_BUT_PLAYING
    player.open(address).hurry(log)
    assert take_hint(player) == ["Kh"]
    until = int(re.search(r"winnable until move (\d+)", player.words.text_content())[1])
    expect(button(player, "Go back")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.expect(log=f"{log} hint" + " undo" * (len(log.split()) - until + 1))
    take_hint(player)
    expect(player.words).not_to_contain_text("No win is left")

    assert take_hint(player.open("/play/pyramid-1-pass/1/"))
    expect(player.words).to_have_text("This deal could never be won.")
    expect(button(player, "Go back")).to_have_count(0)
    player.hurry("draw").open("/play/pyramid-1-pass/1/?review=1")
    expect(player.page.locator("#review")).to_contain_text("Nobody could have won this deal")
    expect(button(player, "Show me")).to_have_count(0)
    expect(player.page.locator("#review")).to_have_attribute("data-judgement", "luck")
    player.page.locator("#review").get_by_role("button", name="New game").click()
    expect(player.board).not_to_have_attribute("data-deal", "1")


def test_a_hint_puts_the_held_card_down(player):
    player.open("/play/king-tut/50/").tap("Jc")
    take_hint(player)
    player.tap("2h")
    assert (player.data("log"), marked(player, "data-selected")) == ("hint", ["2h"])


def test_a_hint_names_a_stock_card_only_once_some_try_has_shown_it(player):
    player.open("/play/king-tut/8/").hurry("draw draw")
    assert take_hint(player) == ["stock"]
    expect(player.words).to_contain_text("gets trapped. The reason lies among unseen cards")
    assert marked(player, "data-at-risk") == ["4c"]
    player.hurry("draw " * 6 + "restart draw draw")
    take_hint(player)
    expect(player.words).to_contain_text("The 9 of diamonds would not come up in time.")


def test_without_the_worker_a_hint_claims_nothing(player):
    player.context.route("**/solver/worker.js", lambda route: route.abort())
    assert take_hint(player.open(WIN.address)) == ["Kh"]
    expect(player.words).to_contain_text("The search could not be loaded")


def test_help_carries_over_to_a_restart_and_not_to_another_deal(player):
    take_hint(player.open(WIN.address))
    player.hurry("restart draw").expect(log="hint draw")
    player.hurry("new").expect(log="").hurry("draw").expect(log="draw")


def test_a_daily_asks_before_its_first_help(player):
    player.open("/daily/").hurry("draw").saved().play("hint")
    assert player.accessibility_faults() == []
    button(player, "No, thanks").click()
    assert (player.data("log"), marked(player, "data-hint")) == ("draw", [])
    player.play("hint")
    button(player, "Yes, help me").click()
    player.hurry("draw hint").expect(log="draw hint draw hint")
    expect(player.page.locator("#consent")).to_be_hidden()
