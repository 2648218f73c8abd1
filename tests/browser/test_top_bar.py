"""One bar on every page, from which every place is one tap or two."""

from datetime import UTC, datetime

import pytest
from django.conf import settings
from playwright.sync_api import expect

from games.engine import RULE_SETS
from tests.browser.languages.fitting import CLIPPED, SPLIT
from tests.browser.table.pointers import point_on
from tests.support.lines import WIN

PHONE = {"width": 360, "height": 640}
PLACES = ["Play", "Today", "Journey", "Stats", "More"]
MARKED = {
    "/": "Play",
    "/daily/": "Today",
    "/today/": "Today",
    "/daily/rankings/": "Today",
    "/journey/": "Journey",
    "/journey/1-1/": "Journey",
    "/puzzles/": "Journey",
    "/stats/": "Stats",
    "/circles/": "Friends",
    "/rules/": "Rules",
    "/solver/": "Solve a deal",
    "/nowhere/": None,
}
CROWDED = """() => {
  const find = (selector) => document.querySelector(selector);
  const [bar, brand, nav] = [".bar", ".brand", ".bar nav"].map(find);
  return [
    brand.scrollWidth > brand.clientWidth && "the name spills out of its frame",
    brand.offsetHeight > bar.offsetHeight && "the name is taller than the bar",
    brand.offsetWidth + nav.offsetWidth > bar.offsetWidth && "the places are pushed out",
    new Set([...nav.querySelectorAll(".tool .icon")].map((icon) => icon.getBoundingClientRect().y))
      .size > 1 && "a place's name takes two lines",
  ].filter(Boolean);
}"""


def test_every_page_has_the_same_places_in_the_same_spots(new_player):
    page, spots = new_player(viewport=PHONE).page, set()
    for address, marked in MARKED.items():
        page.goto(address)
        tools = page.locator(".bar .tool")
        expect(tools).to_have_text(PLACES)
        expect(page.locator(".bar [aria-current=page]")).to_have_text([marked] if marked else [])
        expect(page.locator(".bar").get_by_role("link", name="Choose a game")).to_be_visible()
        spots.add(tuple(tuple(tool.bounding_box().values()) for tool in tools.all()))
    assert len(spots) == 1


@pytest.mark.parametrize("scripted", [True, False])
def test_the_rest_is_in_the_menu(new_player, scripted):
    player = new_player(viewport=PHONE, java_script_enabled=scripted).open("/giza/")
    for link, heading in [
        ("Rules", "How to play Giza"),
        ("Friends", "Friends"),
        ("My games", "My games"),
        ("Settings", "Settings"),
    ]:
        player.from_menu(link)
        expect(player.page.locator("h1")).to_have_text(heading)
        expect(player.page.locator(".brand")).to_contain_text("Giza")


@pytest.mark.parametrize(
    ("address", "fold"), [(WIN.address, "#more"), ("/rules/", "#more"), ("/rules/", "main details")]
)
def test_a_double_tap_leaves_the_menu_or_a_fold_open(new_player, address, fold):
    player = new_player(viewport=PHONE, has_touch=True, now=datetime.now(UTC))
    player.page.goto(address)
    details = player.page.locator(fold).first
    details.scroll_into_view_if_needed()
    player.stop_clock()
    button = point_on(details.locator("summary"))
    for _ in range(2):
        player.page.touchscreen.tap(*button)
    expect(details).to_have_attribute("open", "")


def test_play_returns_to_a_friends_deal_and_from_there_to_ones_own(player):
    own = player.open("/").play("draw").saved().data("game")
    friends = player.open("/play/king-tut/15/").play("draw").saved().data("game")
    player.page.goto("/stats/")
    for game in (friends, own):
        player.page.locator("#to-play").press("Enter")
        player.expect(game=game).ready()


def test_a_tap_beside_the_menu_shuts_it_and_moves_no_card(new_player):
    player = new_player(viewport=PHONE, has_touch=True, now=datetime.now(UTC)).open(WIN.address)
    page, menu = player.page, player.page.locator(".menu")
    page.locator("#more > summary").click()
    page.clock.run_for(1000)
    stock = player.control("stock").bounding_box()
    page.touchscreen.tap(stock["x"] + 20, stock["y"] + 20)
    expect(menu).to_be_hidden()
    player.expect(log="")


def test_the_menu_by_keyboard(player):
    page = player.open(WIN.address).page
    button, menu = page.locator("#more > summary"), page.locator(".menu")
    button.press("Enter")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link", name="Friends")).to_be_focused()
    assert player.accessibility_faults() == []
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()

    button.press("Enter")
    menu.get_by_role("link", name="Settings").press("Enter")
    page.keyboard.press("Escape")
    expect(button).to_be_focused()

    button.press("Enter")
    page.keyboard.press("Shift+Tab")
    expect(menu).to_be_hidden()


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_games_name_fits_beside_the_places(new_player, language):
    player, faults = new_player(locale=language), []
    for name in RULE_SETS:
        page = player.open(f"/play/{name}/1/").page
        for width in (320, 360, 480, 700):
            player.resize(width, 700)
            found = page.evaluate(CLIPPED) + page.evaluate(SPLIT) + page.evaluate(CROWDED)
            faults += [f"{name} at {width}: {fault}" for fault in found]
    assert faults == []
