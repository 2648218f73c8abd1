"""On a daily the guide asks first."""

from playwright.sync_api import expect

from tests.browser.daily.conftest import TODAY
from tests.browser.help.steps import button, watching_the_search
from tests.stats.daily.planting import dead_end_on


def test_it_looks_at_nothing_until_the_player_agrees_and_remembers_the_answer(arrive):
    player, lost = arrive(), dead_end_on(TODAY)
    settle = watching_the_search(player)
    player.open("/daily/").choose(guide=True)
    expect(player.words).to_contain_text("Use the guide on this daily?")
    player.hurry(lost)
    settle()
    assert "hint" not in player.expect(status="stuck").data("log")

    player.hurry("restart draw")
    button(player, "No").click()
    player.saved().open("/daily/pyramid/").hurry("draw")
    button(player, "Yes").click()
    expect(player.open("/daily/").words).not_to_contain_text("Use the guide")
    player.hurry("undo").hurry(lost)
    settle()
    assert "hint" not in player.expect(status="stuck").data("log")

    player.hurry("restart").choose(guide=False).choose(guide=True)
    button(player, "Yes").click()
    player.reload().hurry(lost)
    expect(player.page.locator("[data-caught]")).to_be_visible()
