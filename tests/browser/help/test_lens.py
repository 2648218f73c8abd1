"""The stock lens."""

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import button
from tests.js.solver.games import game
from tests.support.lines import WIN

CHIPS = """(all) => all.map((chip) =>
  [...chip.querySelectorAll("use")].map((use) => use.getAttribute("href")[2]).join("") || null)"""


def chips(player, mark):
    return player.page.locator(f"#lens .draw .{mark}").evaluate_all(CHIPS)


@pytest.mark.main_path
def test_the_lens_shows_the_threes_and_no_unseen_card(player):
    stock = game("king-tut", 6477).position.stock
    codes = list(map(str, stock))
    page = player.open("/play/king-tut/6477/").page
    lens, toggle = page.locator("#lens"), button(player, "Stock lens")
    toggle.dblclick()
    expect(toggle).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("The lens remembers the cards you draw")).to_be_visible()
    expect(page.get_by_text("Each group is one draw of three cards")).to_be_visible()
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
