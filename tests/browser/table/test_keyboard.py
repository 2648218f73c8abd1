"""A whole game without a pointer, and by ear."""

import pytest
from playwright.sync_api import expect

from games.engine import Card
from tests.browser.help.steps import button, marked
from tests.support.lines import DEAD_END, WIN

HEAR = """() => {
  window.heard = [];
  new MutationObserver(() => heard.push(announcer.textContent))
    .observe(announcer, { childList: true });
}"""


def focused(player):
    return player.page.evaluate("document.activeElement.dataset.card ?? document.activeElement.id")


def walk_to(player, stop):
    for _ in range(12):
        if focused(player) == stop:
            return
        player.page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrows never reach {stop}")


@pytest.mark.main_path
def test_a_game_is_won_with_arrows_and_enter_and_focus_is_never_lost(player):
    player.open(WIN.address)
    for move in WIN.moves:
        for stop in ["stock"] if move in ("draw", "recycle") else move.split("+"):
            walk_to(player, stop)
            player.page.keyboard.press("Enter")
        live = '[data-face="live"]:focus-visible, #stock:focus-visible, #outcome:focus'
        expect(player.page.locator(live)).to_have_count(1)
    player.expect(status="won")
    assert focused(player) == "outcome"


def test_single_keys_play_and_can_be_turned_off(player):
    player.open(WIN.address).page.keyboard.type("k2jdur")
    player.expect(log="Kh 2h+Jc draw undo redo")
    player.page.keyboard.press("?")
    expect(player.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    player.page.keyboard.type("d")
    player.page.keyboard.press("Escape")
    player.choose(keys=False).page.keyboard.type("d")
    player.page.keyboard.press("Control+z")
    player.expect(log="Kh 2h+Jc draw undo redo undo")


def test_the_table_the_lens_and_the_review_take_russian_keys(player):
    session = player.context.new_cdp_session(player.page)

    def press(key, code, ctrl=False):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": 2 * ctrl}
        session.send("Input.dispatchKeyEvent", event)

    player.open(DEAD_END.address).choose(lens=True)
    press("в", "KeyD")
    press("я", "KeyZ", ctrl=True)
    press("д", "KeyL")
    player.expect(log="draw undo")
    expect(player.page.locator("#announcer")).to_contain_text("The next pass brings up")
    player.hurry(DEAD_END.log)
    button(player, "See why").click()
    button(player, "Show me").click()
    expect(button(player, "Pause")).to_be_visible()
    press("з", "KeyP")
    expect(button(player, "Play")).to_be_visible()


def test_a_held_key_repeats_only_what_is_meant_to_repeat(player):
    def hold(key):
        for _ in range(2):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)

    player.open(WIN.address).hurry("Kh restart").control("back").focus()
    hold("Enter")
    assert (focused(player), player.data("log")) == ("stock", "Kh")
    for key in ("Enter", "u", "p"):
        hold(key)
    player.expect(log="Kh draw draw undo undo")
    expect(player.page.locator("#veil")).to_be_visible()
    hold("Enter")
    assert marked(player, "data-selected") == []


def test_a_rank_key_never_chooses_between_two_partners(player):
    player.open("/play/king-tut/94/").page.keyboard.type("t3")
    expect(player.words).to_contain_text("Press Enter")
    first = focused(player)
    player.page.keyboard.type("3")
    second = focused(player)
    assert first != second
    assert first[0] == second[0] == "3"
    player.page.keyboard.press("Enter")
    expect(player.card(second)).to_have_attribute("data-pile", "removed")


def test_the_triangle_reads_row_by_row_and_hidden_cards_are_silent(player):
    heard = player.open(WIN.address).board.aria_snapshot().splitlines()
    assert len(heard) == 1 + 28 + 1
    assert "7 of hearts, row 1, covered by the jack of spades and the 4 of spades" in heard[1]
    assert "3 of clubs, row 7, free" in heard[28]
    assert "Draw. 24 left. Pass 1" in heard[29]

    player.control("new").click()
    expect(player.board).not_to_have_attribute("data-deal", WIN.deal)
    rows = [line.split("row ")[1][0] for line in player.board.aria_snapshot().splitlines()[1:29]]
    assert rows == sorted(rows)


@pytest.mark.main_path
def test_each_move_is_announced_once_even_when_all_come_before_a_paint(player):
    player.open(WIN.address).page.evaluate(HEAR)
    player.page.evaluate(
        """async (targets) => {
          for (const target of targets) await document.querySelector(target).click();
        }""",
        ["#card-Kh", "#card-2h", "#card-Jc", "#stock", "[data-action=undo]"],
    )
    expect(player.page.locator("#announcer")).to_contain_text("Undone")
    waste = Card.parse(player.page.locator('[data-pile="stock"]').nth(2).get_attribute("data-card"))
    assert player.page.evaluate("heard") == [
        "Removed king of hearts.",
        "Removed 2 of hearts and jack of clubs. Freed 7 of diamonds.",
        f"Waste: {waste.name}.",
        "Undone. Waste: empty.",
    ]


def test_commands_speak_the_table(player):
    player.open(WIN.address).hurry(WIN.first(5))
    for key, words in {
        "f": "Free: 7 of diamonds, 4 of diamonds, queen of hearts, 5 of clubs, 3 of clubs.",
        "w": "Waste: 9 of hearts. Under it: 10 of hearts, 7 of spades.",
        "s": "Stock: 15 left, pass 1.",
    }.items():
        player.page.keyboard.press(key)
        expect(player.page.locator("#announcer")).to_have_text(words)


def test_a_dead_end_is_announced_and_takes_the_focus(player):
    player.open(DEAD_END.address).hurry(DEAD_END.moves[:-1]).play(DEAD_END.moves[-1:])
    expect(player.page.locator("#announcer")).to_contain_text("No pair can come up any more")
    assert focused(player) == "outcome"
    player.page.keyboard.press("u")
    expect(player.page.locator('[data-face="live"]:focus')).to_have_count(1)
