"""On plain HTTP there is no service worker, and the open page has to do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.offline.looking import family_logs, waiting
from tests.support.lines import WIN
from tests.support.promises import PROMISES


@pytest.fixture
def lodger(cable, new_player):
    # Browsers trust loopback addresses, so this goes by a reserved name and has the cable as proxy.
    player = new_player("http://kingtut.test", proxy={"server": cable.url}, service_workers="allow")
    player.open(WIN.address).page.wait_for_load_state("networkidle")
    assert player.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    yield player
    # Chromium logs that it has no use for this header on plain HTTP.
    player.faults[:] = [text for text in player.faults if "Cross-Origin-Opener-Policy" not in text]


def test_an_open_page_plays_on_and_sends_everything_later(lodger, cable, server):
    cable.cut()
    won = lodger.play("hint").data("game")
    expect(lodger.page.locator("[data-hint]").first).to_be_visible()
    lodger.hurry(WIN.log).expect(status="won")
    lodger.choose(deals="hard", rules="pyramid").expect(rules="pyramid")
    expect(lodger.page.locator("[data-text=promise]")).to_contain_text(PROMISES["hard"])
    second = waiting(lodger.play("draw undo")).data("game")

    cable.mend()
    lodger.play("redo").saved()
    assert family_logs(server, won) == [f"hint {WIN.log}"]
    assert family_logs(server, second) == ["draw undo redo"]


def test_no_link_takes_the_table_away_until_the_server_is_back(lodger, cable):
    page = lodger.page
    cable.cut()
    lodger.from_menu("Rules")
    rules = page.get_by_role("dialog", name="How to play")
    expect(rules).to_contain_text("Each draw turns three cards")
    expect(rules.locator(".picture")).to_have_css("display", "block")
    assert lodger.accessibility_faults() == []
    rules.get_by_role("button", name="Done").click()

    page.get_by_role("link", name="Stats").click()
    expect(lodger.words).to_contain_text("needs a connection")
    lodger.play(WIN.first(1)).expect(log=WIN.first(1))
    page.get_by_role("link", name="Today").click()
    expect(page).to_have_url(re.compile(r"/daily/[\d-]+/pyramid/"))
    page.get_by_role("link", name="Today").click()
    lodger.expect(rules="king-tut", log="")

    cable.mend()
    lodger.from_menu("Rules")
    expect(page).to_have_url("http://kingtut.test/rules/king-tut/")
