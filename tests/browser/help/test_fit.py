"""Every kind of help fits the screen, is large enough to tap, and passes axe."""

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import button, caught
from tests.js.solver.games import eager
from tests.support.lines import DEAD_END

MISFITS = """() => {
  const parts = `#dock *, #lens *, #lens-toggle, #lesson-offer, #say, #say button, .tag,
    #board .card[data-face=live]`;
  const shown = [...document.querySelectorAll(parts)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen, svg"));
  return shown.filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const small = part.matches(":is(button, input):not(.card)") && Math.min(width, height) < 43.9;
    return small || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map((part) => part.outerHTML.slice(0, 80));
}"""
TOGGLE = """() => {
  const toggle = document.querySelector("#lens-toggle").getBoundingClientRect();
  const parts = ".card, #stock, .count span, .corner, #say, #outcome, #outcome button";
  const touched = [...document.querySelectorAll(parts)].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return part.checkVisibility({ visibilityProperty: true }) &&
      left < toggle.right && right > toggle.left && top < toggle.bottom && bottom > toggle.top;
  });
  return { place: [toggle.x, toggle.y], touched: touched.map((part) => part.id || part.className) };
}"""
SIZES = [(568, 320), (844, 390), (820, 1180), (1440, 900), (320, 568)]


def each_kind_of_help(player):
    """Stops at each."""
    player.open(DEAD_END.address).choose(colour="malachite")
    yield "offer"
    player.choose(lens=True).hurry(DEAD_END.log).play("hint")
    expect(button(player, "Go back")).to_be_visible()
    yield "hint and lens"
    caught(player.choose(guide=True), "6h+7s")
    yield "catch"
    player.choose(guide=False).open("/play/king-tut/4/").hurry(eager("king-tut", 4).moves)
    player.control("why").click()
    player.page.wait_for_selector(".threes")
    yield "review"
    button(player, "Why?").click()
    yield "the review's detail"


def test_help_fits_every_screen_and_passes_axe(clocked_player):
    player = clocked_player
    for kind in each_kind_of_help(player):
        for width, height in SIZES:
            player.resize(width, height)
            assert player.page.evaluate(MISFITS) == [], (kind, width, height)
        assert player.accessibility_faults() == [], kind


def test_the_lens_toggle_touches_nothing_and_stays_under_the_finger(new_player):
    player = new_player(reduced_motion="reduce").open(DEAD_END.address)
    # On these the lens leaves a tall felt in place of a wide one, and the toggle follows the stock.
    narrow = [SIZES[0], (667, 375)]
    steady = [(320, 640), (360, 640), (2560, 1440), *SIZES[1:]]

    def places():
        found = {}
        for width, height in narrow + steady:
            player.resize(width, height)
            toggle = player.page.evaluate(TOGGLE)
            assert toggle["touched"] == [], (width, height)
            found[width, height] = toggle["place"]
        return [length for size in steady for length in found[size]]

    player.hurry("draw").page.keyboard.press("f")
    shut = places()
    player.choose(lens=True)
    assert places() == pytest.approx(shut, abs=5)
    player.choose(left=True, large=True, lens=False)
    places()
    player.hurry(f"undo {DEAD_END.log}").expect(status="stuck")
    places()
    player.choose(lens=True)
    places()
