"""A public page, as somebody meets it who comes from a search."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("address", ["/", "/daily/", "/daily/pyramid/?language=en-gb"])
def test_it_keeps_its_address_and_title_until_the_first_move(player, server, address):
    title = re.search("<title>(.*)</title>", player.page.request.get(address).text())[1]
    player.open(address)
    assert (player.page.url, player.page.title()) == (server.url + address, title)
    player.play("draw")
    expect(player.page).to_have_url(re.compile(r"\?game="))
    assert player.page.title() != title


def test_its_language_is_kept_once_the_reader_goes_on_and_not_before(player):
    root = player.page.locator("html")
    expect(player.open("/?language=fr").page.locator("html")).to_have_attribute("lang", "fr")
    player.open("/play/king-tut/28/?language=fr")
    expect(root).to_have_attribute("lang", "en-gb")
    player.open("/?language=fr").play("draw").saved().reload()
    expect(root).to_have_attribute("lang", "fr")


def test_play_on_a_games_rules_goes_on_in_their_language(player):
    player.page.goto("/rules/giza/?language=de", wait_until="networkidle")
    player.page.locator("main .primary").click()
    player.ready().expect(rules="giza")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")


def test_a_regular_player_keeps_their_language_after_a_link_in_another(player):
    player.open("/").play("draw").saved()
    player.open("/pyramid/?language=ar").play("draw").saved().open("/")
    expect(player.page.locator("html")).to_have_attribute("lang", "en-gb")


def test_opening_settings_adopts_nothing(player):
    page = player.open("/?language=de").page
    player.open_dialog("settings")
    expect(page.locator("html")).to_have_attribute("data-pref-language", "auto")
    page.locator("#settings [name=language]").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
