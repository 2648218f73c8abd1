import pytest
from playwright.sync_api import expect

from games.players.preferences import COOKIE
from tests.support.lines import WIN
from tests.support.promises import PROMISES


@pytest.mark.main_path
def test_settings_are_remembered_by_either_copy(player):
    player.open(WIN.address).play("Kh").choose(colour="onyx", clock=False).expect(log="Kh")
    for lose in (
        player.context.clear_cookies,
        lambda: player.page.evaluate("localStorage.clear()"),
    ):
        lose()
        player.reload()
        expect(player.page.locator("html")).to_have_css("background-color", "rgb(16, 17, 20)")
        expect(player.page.locator(".clock")).to_be_hidden()


def test_a_change_of_rules_starts_a_new_game_and_says_so(player):
    player.open(WIN.address).play("Kh").choose(rules="king-tut-draw-1").expect(
        rules="king-tut-draw-1", log=""
    )
    expect(player.words).to_contain_text("a new game of King Tut, draw one")
    player.choose(rules="pyramid-1-pass").expect(rules="pyramid-1-pass")
    expect(player.page.locator("h1")).to_contain_text("Pyramid, one pass")
    player.open("/").expect(rules="pyramid-1-pass")


def test_the_table_says_which_kind_of_deal_it_is(player):
    corner = player.open("/").page.locator("[data-text=promise]")
    player.choose(deals="hard").hurry("new")
    expect(corner).to_contain_text(PROMISES["hard"])
    player.play("draw").choose(deals="random").expect(log="draw").control("new").click()
    expect(corner).to_contain_text("Random deal")


def test_a_deal_is_played_by_number_and_a_wrong_number_is_named(player):
    player.open("/").page.locator(".deal").click()
    number = player.page.get_by_label("Play a deal by its number")
    number.fill("0")
    number.press("Enter")
    expect(player.page.locator("#deal-problem")).to_contain_text("a number from 1 to 2147483647")
    number.fill("31,000")
    number.press("Enter")
    player.expect(deal="31000")
    assert player.page.url.endswith(f"/play/king-tut/31000/?game={player.data('game')}")
    expect(player.page.locator(".corner")).not_to_contain_text("Random")


def test_the_link_is_copied_or_else_shown_and_never_falsely_claimed(player, server):
    player.open(WIN.address).context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, result = player.page, player.page.locator("#copy-result")
    page.locator(".deal").click()
    page.locator("#copy-link").click()
    expect(result).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{server.url}{WIN.address}?language=en-gb"

    page.evaluate("delete Navigator.prototype.clipboard")
    page.locator("#copy-link").click()
    expect(result).to_contain_text("cannot copy")
    expect(page.locator("#deal-link")).to_be_focused()


def test_the_partner_reminder(player):
    player.open(WIN.address).choose(partner=True).tap("2h")
    expect(player.words).to_have_text("Its partner is any jack")


def test_sounds_are_off_until_asked_for(player):
    count_notes = """window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"""
    player.page.add_init_script(count_notes)
    assert player.open(WIN.address).play("Kh").page.evaluate("notes") == 0
    assert player.choose(sounds=True).play("2h+Jc").page.evaluate("notes") > 0


def test_the_left_handed_layout_moves_the_stock_and_undo(player):
    def on_the_left():
        boxes = [player.control(name).bounding_box() for name in ("stock", "undo")]
        return [box["x"] + box["width"] / 2 < 195 for box in boxes]

    player.open(WIN.address)
    assert on_the_left() == [False, False]
    player.choose(left=True)
    assert on_the_left() == [True, True]


def test_a_table_that_was_won_has_a_swatch_while_it_is_in_use(player):
    page = player.open("/").page
    swatches = page.locator(".setting-colour label:visible")
    player.context.add_cookies([{"name": COOKIE, "value": "colour=nile", "url": page.url}])
    player.reload().open_dialog("settings")
    expect(swatches).to_have_count(7)
    expect(page.locator("[name=colour]:checked")).to_have_value("nile")
    page.locator("[name=colour][value=onyx]").check()
    page.keyboard.press("Escape")
    page.reload()
    player.ready().open_dialog("settings")
    expect(swatches).to_have_count(6)
