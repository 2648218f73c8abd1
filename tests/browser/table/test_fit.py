"""The table fills any screen, and never scrolls or clips."""

import pytest

from tests.browser.layout import FAULTS
from tests.support.lines import DEAD_END, STRICT_WIN, WIN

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
    ],
    ids=["playing", "large and left", "open stock", "stuck", "lens", "won"],
)
def test_nothing_scrolls_clips_or_collides(player, address, log, settings):
    player.open(address).hurry(log)
    if settings:
        player.choose(**settings)
    found = {}
    for width, height in [*SIZES, *(size[::-1] for size in SIZES)]:
        player.resize(width, height)
        if faults := player.page.evaluate(FAULTS):
            found[f"{width}x{height}"] = faults
    assert found == {}


@pytest.mark.journey
def test_every_target_is_44_px_on_a_360_px_screen(new_player):
    player = new_player(viewport={"width": 360, "height": 640}).open(WIN.address).play("draw")
    targets = player.page.locator('[data-face="live"], [data-action], .bar a, .deal')
    boxes = [target.bounding_box() for target in targets.filter(visible=True).all()]
    assert len(boxes) > 15
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
