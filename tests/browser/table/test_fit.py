"""The table fills any screen, and never scrolls or clips."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import format_log
from tests.browser.layout import FAULTS, PILES
from tests.js.solver.games import eager
from tests.support.lines import ACES_WIN, DEAD_END, GIZA_WIN, STRICT_WIN, TRIANGLE_WIN, WIN

SIZES = [(320, 568), (360, 640), (412, 915), (640, 400), (700, 620), (820, 1180), (1440, 2560)]


@pytest.mark.parametrize(
    ("address", "log", "settings"),
    [
        ("/play/king-tut/2147483647/", "draw", {}),
        ("/play/king-tut-draw-1/1/", "draw draw draw", {"large": True, "left": True}),
        (STRICT_WIN.address, "draw draw draw 4h+9s", {"large": True}),
        (DEAD_END.address, DEAD_END.log, {}),
        (DEAD_END.address, DEAD_END.first(7), {"lens": True}),
        (WIN.address, WIN.log, {}),
        (GIZA_WIN.address, "Kh", {}),
        (GIZA_WIN.address, "Kh", {"large": True, "left": True}),
        ("/play/giza/9/", format_log(eager("giza", 9).log), {}),
        (TRIANGLE_WIN.address, "draw draw draw", {"large": True}),
        ("/play/triangle/1/", format_log(eager("triangle", 1).log), {"left": True}),
        (ACES_WIN.address, "draw " * 12, {}),
        ("/play/pyramid/15/", "draw Kd", {}),
        ("/play/tuts-tomb-1990/15/", "draw Kd", {}),
    ],
    ids=[
        *("playing", "large and left", "open stock", "stuck", "lens", "won"),
        *("giza", "large giza", "stuck giza", "triangle", "stuck triangle", "aces"),
        *("pyramid", "1990"),
    ],
)
def test_nothing_scrolls_clips_or_collides(player, address, log, settings):
    player.open(address).hurry(log)
    if settings:
        player.choose(**settings)
    found = {}
    for width, height in [*SIZES, *(size[::-1] for size in SIZES)]:
        player.resize(width, height)
        if faults := player.page.evaluate(FAULTS) + player.page.evaluate(PILES):
            found[f"{width}x{height}"] = faults
    assert found == {}


def test_the_removed_cards_are_a_pile_only_where_there_is_room_for_a_whole_card(player):
    king = player.open(DEAD_END.address).hurry("Kd").card("Kd")
    player.resize(1440, 900)
    expect(king).to_have_css("opacity", "1")
    player.resize(360, 640)
    expect(king).to_have_css("opacity", "0")


def test_the_place_for_removed_cards_is_outlined_only_while_a_king_is_dragged(player):
    place = player.open(DEAD_END.address).page.locator(".slot-removed")
    expect(place).to_have_text("")
    expect(place).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(place).to_have_css("border-style", "none")
    player.card("Kd").hover()
    player.page.mouse.down()
    player.page.mouse.move(100, 100)
    expect(place).to_have_css("border-style", "dashed")


@pytest.mark.main_path
@pytest.mark.parametrize("address", [WIN.address, GIZA_WIN.address])
def test_every_target_is_44_px_on_a_360_px_screen(new_player, address):
    player = new_player(viewport={"width": 360, "height": 640}).open(address).play("Kh")
    targets = player.page.locator('[data-face="live"], [data-action], .bar :is(a, summary), .deal')
    boxes = [target.bounding_box() for target in targets.filter(visible=True).all()]
    assert len(boxes) > 15
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


@pytest.mark.parametrize("short_by", [59, 0], ids=["dvh is short", "dvh is right"])
def test_an_installed_app_fills_an_iphones_screen(new_player, short_by):
    """Chromium is given the measures that iPhones have been reported to have."""

    def as_on_an_iphone(route):
        styles = re.sub(r"\(display-mode: ?standalone\)", " all", route.fetch().text())
        styles = styles.replace("100dvh", f"calc(100vh - {short_by}px)")
        route.fulfill(body=styles, content_type="text/css")

    player = new_player(first_visit=True, viewport={"width": 393, "height": 852})
    player.page.route("**/css/pages/table.css*", as_on_an_iphone)
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 59, "bottom": 34}})
    toolbar = player.open(WIN.address).page.locator(".toolbar").bounding_box()
    assert toolbar["y"] + toolbar["height"] == 852 - 34
    assert player.page.evaluate(FAULTS) == []
    player.page.locator("[data-opens=chooser]").click()
    player.page.locator("#more-games summary").click()
    assert player.page.locator("#chooser").bounding_box()["y"] >= 59
