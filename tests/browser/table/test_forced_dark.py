"""Chromium can force dark colours on a page while telling it `light`."""

import base64

import pytest

from games.players.preferences import COOKIE
from tests.support.lines import WIN

BRIGHTNESS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
  const greys = [];
  for (let at = 0; at < data.length; at += 4) {
    greys.push(0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]);
  }
  return greys.sort((a, b) => a - b);
}"""


def in_forced_dark(new_player, colour="lapis", **options):
    player = new_player(color_scheme="light", **options)
    player.page.goto("/healthz")
    cookie = {"name": COOKIE, "value": f"colour={colour}", "url": player.page.url}
    player.context.add_cookies([cookie])
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    return player.open(WIN.address)


def assert_dark_on_light(player, reader, target):
    """Judges the top of an element, which on a covered card is all that shows."""
    box = target.bounding_box()
    clip = {"x": box["x"] + 4, "y": box["y"] + 4, "width": box["width"] - 8, "height": 24}
    png = base64.b64encode(player.page.screenshot(clip=clip)).decode()
    greys = reader.page.evaluate(BRIGHTNESS, png)
    ink, ground = greys[len(greys) // 200], greys[len(greys) // 2]
    assert ink < 90
    assert ground > 180


@pytest.mark.parametrize("colour", ["lapis", "sand"])
@pytest.mark.parametrize("scripted", [True, False])
def test_cards_stay_dark_on_light(new_player, scripted, colour):
    player, reader = in_forced_dark(new_player, colour, java_script_enabled=scripted), new_player()
    for card in ("Jc", "Kh", "8s"):
        assert_dark_on_light(player, reader, player.card(card))


def test_words_on_gold_stay_dark_and_other_browsers_are_left_alone(new_player):
    player, other = in_forced_dark(new_player), new_player()
    for each in (player, other):
        each.page.goto("/nowhere/")
    assert_dark_on_light(player, other, player.page.locator(".button.primary"))
    assert other.page.locator("html").get_attribute("data-forced-dark") is None
