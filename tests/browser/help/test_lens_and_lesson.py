"""The stock lens, and the lesson that leads up to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import button, marked, stored, watch
from tests.js.solver.games import game, winnable
from tests.support.lines import WIN

CHIPS = """(all) => all.map((chip) =>
  [...chip.querySelectorAll("use")].map((use) => use.getAttribute("href")[2]).join("") || null)"""


def chips(player, mark):
    return player.page.locator(f"#lens .draw .{mark}").evaluate_all(CHIPS)


@pytest.mark.journey
def test_the_lens_shows_the_threes_and_no_unseen_card(player):
    stock = game("king-tut", 6477).position.stock
    codes = list(map(str, stock))
    page = player.open("/play/king-tut/6477/").page
    lens, toggle = page.locator("#lens"), button(player, "Stock lens")
    toggle.dblclick()
    expect(toggle).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("Cards appear here as you draw")).to_be_visible()
    player.hurry("draw draw")
    expect(page.locator("#lens .passed")).to_have_count(2)
    for forgetful in ("", "undo", "restart"):
        player.hurry(forgetful)
        assert chips(player, "comes-up") == [codes[2], codes[5]] + [None] * 6
        assert chips(player, "buried") == codes[:2] + codes[3:5] + [None] * 12
        assert not [card for card in stock[6:] if card.name in lens.inner_html()]

    player.hurry("draw " * 8 + "recycle draw draw")
    assert chips(player, "comes-up") == codes[2::3]
    assert chips(player, "if-taken") == [codes[2], *codes[6::3], codes[-1]]
    draws = page.locator("#lens-draws").bounding_box()
    toggle.click()
    expect(lens).to_be_hidden()
    page.keyboard.press("l")
    expect(page.locator("#announcer")).to_contain_text(
        f"If you take the {stock[5].name}, it brings up: {stock[2].name}, {stock[6].name}"
    )
    player.hurry("draw")
    expect(lens).not_to_contain_text("If you take")
    assert chips(player, "if-taken") == []
    assert page.locator("#lens-draws").bounding_box() == draws
    assert "hint" not in player.data("log")

    def expect_no_lens():
        expect(lens).to_be_hidden()
        expect(toggle).to_be_hidden()

    player.hurry("pause")
    expect_no_lens()
    player.choose(rules="pyramid").expect(rules="pyramid")
    expect_no_lens()
    expect(player.open(WIN.address).page.locator("#lens")).to_be_visible()
    player.hurry(WIN.log).expect(status="won")
    expect_no_lens()


def test_the_lesson_teaches_regrouping_and_leaves_no_trace(clocked_player):
    player = clocked_player
    mine = player.open(WIN.address).data("game")
    text = player.page.locator("#lesson-text")
    button(player, "Learn in a minute").click()
    assert marked(player, "data-hint") == ["4s", "9h"]
    expect(button(player, "Stock lens")).to_be_hidden()
    player.play("draw")
    expect(player.words).to_have_text("For now, follow the outline.")
    player.hurry("4s+9h Ks draw Ac+Qh")
    expect(player.words).to_have_text("Not yet. Tap Watch first.")
    watch(player)
    expect(text).to_contain_text("you want the 6 of hearts, but it stays buried")
    assert "6h" in set(chips(player, "if-taken")) - set(chips(player, "comes-up"))
    player.play("Ac+Qh").reload()
    watch(player)
    expect(text).to_contain_text("Now the 6 of hearts comes up")
    player.play("6h+7c")
    assert winnable(game("king-tut", int(player.data("deal")), player.data("log")).position)
    the_end = player.page.url.partition("&")[2]
    button(player, "Play with the lens").click()
    player.expect(game=mine, log="")
    expect(player.page.locator("#lens")).to_be_visible()
    assert list(stored(player)) == [mine]
    assert player.page.request.get("/stats/export.json").json()["games"] == []
    assert "lesson" not in player.page.url

    player.hurry("Kh").open("/?lesson=1")
    expect(player.page.locator("#lesson")).to_be_focused()
    button(player, "Skip").click()
    player.expect(game=mine, log="Kh")
    expect(button(player, "Learn in a minute")).to_have_count(0)

    player.choose(lens=False, rules="pyramid").expect(rules="pyramid")
    pyramid = player.hurry("draw").data("game")
    button(player.open(f"/?{the_end}"), "Play with the lens").click()
    player.expect(game=mine, log="Kh")
    expect(player.page.locator("#lens")).to_be_visible()
    player.hurry("draw").choose(rules="pyramid").expect(game=pyramid, log="draw")
    assert not stored(player)[pyramid]["givenUpAt"]
