"""The stock lens, and the lesson that leads up to it."""

from playwright.sync_api import expect

from tests.browser.help.steps import button, marked, stored, watch
from tests.js.solver.games import game, winnable
from tests.support.lines import WIN

CHIPS = """(all) => all.map((chip) =>
  [...chip.querySelectorAll("use")].map((use) => use.getAttribute("href")[2]).join("") || null)"""


def row(player, name):
    return player.page.locator(f"#lens .draw .{name} .chip").evaluate_all(CHIPS)


def test_the_lens_shows_the_threes_and_no_unseen_card(player):
    stock = game("king-tut", int(WIN.deal)).position.stock
    codes = list(map(str, stock))
    player.open(WIN.address).choose(lens=True)
    expect(player.page.get_by_text("Cards appear here as you draw")).to_be_visible()
    player.hurry("draw draw")
    expect(player.page.locator("#lens .passed")).to_have_count(1)
    assert row(player, "comes-up") == [codes[2], codes[5]] + [None] * 6
    assert row(player, "buried") == codes[:2] + codes[3:5] + [None] * 12
    everything = player.page.locator("#lens").inner_html()
    assert not [card for card in stock[6:] if card.name in everything]

    player.hurry("draw " * 6 + "recycle draw draw")
    assert row(player, "comes-up") == codes[2::3]
    assert row(player, "if-taken") == [codes[2], *codes[6::3], codes[-1]]
    player.page.keyboard.press("l")
    expect(player.page.locator("#announcer")).to_contain_text(
        f"If you take the {stock[5].name}, it brings up: {stock[2].name}, {stock[6].name}"
    )

    assert "hint" not in player.data("log")
    player.hurry("pause")
    expect(player.page.locator("#lens")).to_be_hidden()
    player.choose(game="pyramid").expect(rules="pyramid")
    expect(player.page.locator("#lens")).to_be_hidden()


def test_the_lesson_teaches_regrouping_and_leaves_no_trace(clocked_player):
    player = clocked_player
    mine = player.open(WIN.address).data("game")
    text = player.page.locator("#lesson-text")
    button(player, "Learn in a minute").click()
    assert marked(player, "data-hint") == ["4s", "9h"]
    player.play("draw")
    expect(player.words).to_have_text("For now, follow the outline.")
    player.hurry("4s+9h Ks draw")
    watch(player)
    expect(text).to_contain_text("you want the 6 of hearts, but it stays buried")
    assert "6h" in set(row(player, "if-taken")) - set(row(player, "comes-up"))
    player.play("Ac+Qh")
    watch(player)
    expect(text).to_contain_text("Now the 6 of hearts comes up")
    player.play("6h+7c")
    assert winnable(game("king-tut", int(player.data("deal")), player.data("log")).position)
    button(player, "Play with the lens").click()
    player.expect(game=mine, log="")
    expect(player.page.locator("#lens")).to_be_visible()
    assert list(stored(player)) == [mine]

    player.hurry("Kh").open("/?lesson=1")
    expect(player.page.locator("#lesson")).to_be_focused()
    button(player, "Skip").click()
    player.expect(game=mine, log="Kh")
    expect(button(player, "Learn in a minute")).to_have_count(0)
