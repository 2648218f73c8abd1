"""The second half of a double tap does nothing on the page that the first half has loaded."""

import pytest
from playwright.sync_api import expect

from tests.browser.stats.pages import exported
from tests.browser.table.pointers import point_on
from tests.support.lines import WIN

# Every press happens when the test says, however slowly the pages load.
TIMED = """Object.defineProperty(performance, "timeOrigin", { value: 0 });
Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.at ?? 0 });"""


@pytest.mark.parametrize(
    ("pointer", "control"), [("finger", "new"), ("mouse", "new"), ("finger", "stock")]
)
def test_play_does_not_press_what_comes_under_it(new_player, pointer, control):
    player = new_player(has_touch=True, viewport={"width": 844, "height": 390}, first_visit=True)
    page = player.page
    page.add_init_script(TIMED)
    game = player.open(WIN.address).hurry("draw").saved().data("game")
    point = point_on(player.control(control), down=0.5)

    def press(count):
        if pointer == "finger":
            page.touchscreen.tap(*point)
        else:
            page.mouse.move(*point)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)

    page.goto("/rules/")
    play = page.locator("header").get_by_role("link", name="Play")
    play.evaluate("(link) => Object.assign(link.style, { position: 'fixed', inset: 0 })")
    with page.expect_navigation():
        press(1)
    player.ready().page.evaluate("at = 300")
    press(2)
    player.hurry("draw").expect(game=game, log="draw draw")

    page.evaluate("at = 1000")
    press(1)
    expect(player.board).not_to_have_attribute("data-log", "draw draw")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_without_javascript_a_question_takes_no_tap_at_first(new_player, motion):
    player = new_player(java_script_enabled=False, first_visit=True, reduced_motion=motion)
    page = player.open("/daily/").play("draw").page
    animations = player.context.new_cdp_session(page)
    animations.send("Animation.enable")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})

    player.press("hint")
    expect(page.locator(".shield")).to_be_visible()
    page.mouse.click(*point_on(player.control("hint")))
    page.goto("/stats/erase/")
    erase = page.get_by_role("button", name="Erase everything")
    page.mouse.click(*point_on(erase))
    expect(page.locator(".shield")).to_be_visible()
    assert [game["log"] for game in exported(player)] == ["draw"]

    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    with page.expect_navigation():
        erase.click()
    assert exported(player) == []
