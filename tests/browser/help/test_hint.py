"""The Hint button, and the indicator."""

import re

from playwright.sync_api import expect

from tests.browser.help.steps import LOST_BUT_PLAYING, button, marked, take_hint
from tests.lines import DEAD_END, WIN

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


def test_following_hints_wins_with_the_network_cut(player):
    player.open(DEAD_END.address).context.set_offline(True)
    player.page.evaluate(FOLLOW_HINTS)
    player.expect(status="won")
    expect(player.page.locator("#outcome")).to_contain_text("with help")


def test_a_hint_is_shown_spoken_and_recorded_until_the_next_move(player):
    player.open(WIN.address).page.keyboard.press("h")
    expect(player.words).to_have_text("A free king in the triangle is always safe to take.")
    expect(player.page.locator("#announcer")).to_contain_text("Take the king of hearts.")
    assert marked(player, "data-hint") == ["Kh"]
    player.play("hint Kh").expect(log="hint Kh")
    assert marked(player, "data-hint") == []
    expect(player.words).to_be_empty()


def test_a_hint_to_pass_up_a_pair_says_so(player):
    player.open("/play/king-tut/10/")
    assert take_hint(player) == ["stock"]
    expect(player.words).to_contain_text("Pass up the 3 of clubs and the 10 of spades")


def test_an_answer_that_comes_after_a_move_is_dropped(player):
    player.open(WIN.address).page.evaluate(HINT_THEN_DRAW)
    # The worker answers in order, so the indicator's verdict comes after the hint would have.
    player.choose(indicator=True)
    expect(player.page.locator("#indicator")).to_have_text("Still winnable")
    assert marked(player, "data-hint") == []
    expect(player.words).to_be_empty()


def test_a_lost_game_outlines_a_removal_and_offers_the_way_back(player):
    address, log = LOST_BUT_PLAYING
    player.open(address).hurry(log)
    assert take_hint(player) == ["Kh"]
    until = int(re.search(r"winnable until move (\d+)", player.words.text_content())[1])
    expect(button(player, "Go back")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.expect(log=f"{log} hint" + " undo" * (len(log.split()) - until + 1))
    take_hint(player)
    expect(player.words).not_to_contain_text("No win is left")


def test_a_deal_that_could_never_be_won_offers_no_way_back(player):
    player.open("/play/pyramid-1-pass/1/")
    assert take_hint(player)
    expect(player.words).to_have_text("This deal could never be won.")
    expect(button(player, "Go back")).to_have_count(0)


def test_without_the_worker_a_hint_claims_nothing(player):
    player.context.route("**/solver/worker.js", lambda route: route.abort())
    player.open(WIN.address)
    assert take_hint(player) == ["Kh"]
    expect(player.words).to_contain_text("The search could not be loaded")


def test_the_indicator_follows_the_game_and_counts_as_help(player):
    indicator = player.open(DEAD_END.address).page.locator("#indicator")
    expect(indicator).to_be_hidden()
    player.choose(indicator=True).expect(log="hint").hurry(DEAD_END.first(7))
    expect(indicator).to_have_text("Still winnable")
    player.play(DEAD_END.moves[7:])
    expect(indicator).to_have_text("No win left")
    player.play("undo")
    expect(indicator).to_have_text("Still winnable")
    player.expect(log=f"hint {DEAD_END.log} undo").control("pause").click()
    expect(indicator).to_be_hidden()
