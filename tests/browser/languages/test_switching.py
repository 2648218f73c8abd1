"""Choosing a language at the table, offline too, and Arabic's direction."""

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import take_hint
from tests.browser.layout import FAULTS
from tests.browser.offline.looking import installed, without_cache
from tests.support.lines import WIN
from tests.support.server import wait_until

PLACES = """() => [...document.querySelectorAll("#board .card, #stock")]
  .map((card) => Math.round(card.getBoundingClientRect().left))"""


def speaks(player, language):
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    return player.ready()


def test_a_chosen_language_keeps_the_game_and_comes_offline_alone(cable, new_player):
    player = new_player(cable.url, locale="fr-CA", service_workers="allow")
    page = player.page
    without_cache(installed(speaks(player.open(WIN.address), "fr"))).play(WIN.first(2)).saved()
    player.open_dialog("settings")
    page.locator("#language").select_option(label="Deutsch")
    speaks(player, "de").expect(log=WIN.first(2))
    wait_until(
        lambda: [name[-3:] for name in page.evaluate("caches.keys()")] == ["-de"],
        "the German pages to take the place of the French",
    )
    assert {path.split("language=")[1] for _, path in cable.seen if "jsi18n" in path} == {
        "fr",
        "de",
    }

    cable.cut()
    speaks(player.open("/"), "de").expect(log=WIN.first(2))
    take_hint(player)
    expect(player.words).to_contain_text("zieh", ignore_case=True)

    player.open_dialog("settings")
    page.locator("#language").select_option(label="Español")
    expect(page.locator("#settings-result")).to_contain_text("Sprache")
    speaks(player.reload(), "de")
    cable.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    speaks(player, "es").expect(log=f"{WIN.first(2)} hint")


def test_a_table_whose_later_parts_never_came_is_loaded_again_for_a_hint(cable, new_player):
    player = new_player(cable.url, first_visit=True)
    player.page.route("**/table-extras-*.js", lambda route: route.abort())
    with player.page.expect_event("requestfailed"):
        player.page.goto(WIN.address)
    player.play(WIN.first(2)).saved()
    player.page.unroute_all()
    with player.page.expect_navigation():
        player.press("hint")
    assert take_hint(player.ready().expect(log=WIN.first(2)).saved())


@pytest.mark.main_path
def test_arabic_runs_right_to_left_around_cards_that_stay_put(new_player):
    size = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    english, arabic = new_player(**size), new_player(locale="ar", **size)
    for player in (english, arabic):
        player.open(WIN.address).play(WIN.first(3)).saved()
    assert arabic.page.evaluate(PLACES) == english.page.evaluate(PLACES)
    assert arabic.page.evaluate(FAULTS) == []
    take_hint(arabic)
    expect(arabic.words).to_have_css("direction", "rtl")
    assert not any(letter.isascii() and letter.isalpha() for letter in arabic.words.inner_text())
    assert arabic.accessibility_faults() == []
