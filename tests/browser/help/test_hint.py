"""The Hint button, the indicator, and the record of help."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import LOST_BUT_PLAYING, button, marked, take_hint
from tests.support.lines import DEAD_END, WIN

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


@pytest.mark.journey
def test_hints_are_spoken_recorded_never_stale_and_win_with_the_network_cut(new_player):
    player = new_player(first_visit=True)
    player.open(WIN.address).context.set_offline(True)
    player.page.keyboard.press("h")
    expect(player.words).to_have_text("A free king in the pyramid is always safe to take.")
    expect(player.page.locator("#announcer")).to_contain_text("Take the king of hearts.")
    assert marked(player, "data-hint") == ["Kh"]
    player.hurry("hint Kh").expect(log="hint Kh")
    assert marked(player, "data-hint") == []

    player.page.evaluate(HINT_THEN_DRAW)
    # A later question's answer shows that the hint has had its time to arrive.
    player.choose(indicator=True)
    expect(player.page.locator("#indicator")).to_have_text("Still winnable")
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
    expect(player.page.locator("#review-text")).to_contain_text("This deal could never be won.")
    expect(button(player, "Show me a solution")).to_be_disabled()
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


def test_the_indicator_follows_the_game_and_is_help_that_carries_over(player):
    indicator = player.open(DEAD_END.address).page.locator("#indicator")
    expect(indicator).to_be_hidden()
    player.choose(indicator=True).hurry(DEAD_END.first(7))
    expect(indicator).to_have_text("Still winnable")
    player.hurry(DEAD_END.moves[7:])
    expect(indicator).to_have_text("No win left")
    player.hurry("undo").expect(log=f"hint {DEAD_END.log} undo")
    expect(indicator).to_have_text("Still winnable")
    player.choose(indicator=False).hurry("restart draw").expect(log="hint draw")
    player.hurry("new").expect(log="").hurry("draw").expect(log="draw")


def test_a_daily_has_no_indicator_and_asks_before_its_first_help(player):
    player.open("/daily/").choose(indicator=True).hurry("draw").saved().play("hint")
    assert player.accessibility_faults() == []
    button(player, "No, thanks").click()
    assert (player.data("log"), marked(player, "data-hint")) == ("draw", [])
    expect(player.page.locator("#indicator")).to_be_hidden()
    player.play("hint")
    button(player, "Yes, help me").click()
    player.hurry("draw hint").expect(log="draw hint draw hint")
    expect(player.page.locator("#consent")).to_be_hidden()
