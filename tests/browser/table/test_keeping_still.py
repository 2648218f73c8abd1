"""What a move brings to the table never shifts the stock, or puts a button where a card was."""

import pytest

from tests.browser.table.pointers import point_on
from tests.support.lines import Line

DRAWING_ON = Line("king-tut", "248", "4d+9s draw Kh draw draw draw draw draw Ac+Qd")
"""One more draw buries a king, and that is a dead end."""
SIZES = [(320, 568), (390, 760), (568, 320), (844, 390), (700, 620), (820, 1180), (1440, 900)]
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .map((each) => each.getBoundingClientRect())
  .map(({ left, top, right, bottom }) => [left, top, right, bottom].map(Math.round))"""


def at_each_size(player, *selectors):
    found = {}
    for width, height in SIZES:
        player.resize(width, height)
        found[width, height] = [player.page.evaluate(BOXES, each) for each in selectors]
    return found


def meet(a, b):
    return min(a[2], b[2]) > max(a[0], b[0]) and min(a[3], b[3]) > max(a[1], b[1])


@pytest.mark.parametrize("settings", [{}, {"left": True, "large": True, "lens": True}], ids=str)
def test_a_dead_end(player, settings):
    player.open(DRAWING_ON.address).choose(**settings).hurry(DRAWING_ON.log)
    before = at_each_size(player, "#stock, .tool", ".card, #stock, .tool")
    player.hurry("draw").expect(status="stuck")
    after = at_each_size(player, "#stock, .tool", "#outcome button")
    for size, (fixed, buttons) in after.items():
        was, tapped = before[size]
        assert fixed == was, size
        assert len(buttons) == 3
        assert [(a, b) for a in buttons for b in tapped if meet(a, b)] == [], size


def test_a_dead_end_without_javascript(new_player):
    player = new_player(java_script_enabled=False).open(DRAWING_ON.address)
    log = player.page.locator("[name=log]")
    log.evaluate("(field, log) => field.value = log", DRAWING_ON.first(8))
    low = point_on(player.play(DRAWING_ON.moves[8:]).control("stock"), down=0.95)
    for _ in range(2):
        with player.page.expect_navigation():
            player.page.mouse.click(*low)
    player.expect(status="stuck", log=f"{DRAWING_ON.log} draw draw")
