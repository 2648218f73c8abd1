"""A save that goes on waiting says why."""

from playwright.sync_api import expect

from tests.browser.cable import answer
from tests.browser.table.test_saving import REFUSE_STORAGE
from tests.support.lines import WIN


def drop_cookies(relay):
    status, headers, body = relay.forward()
    relay.reply(status, [pair for pair in headers if pair[0].lower() != "set-cookie"], body)


def test_blocked_cookies_are_named_until_they_are_allowed(new_player, cable):
    cable.spoil(drop_cookies)
    player = new_player(cable.url)
    player.page.add_init_script(REFUSE_STORAGE)
    player.open(WIN.address).play("Kh")
    expect(player.words).to_contain_text("This browser is blocking cookies")
    expect(player.page.locator("#saving")).to_have_text("Cookies blocked")
    cable.mend()
    expect(player.saved().words).to_be_empty()


def test_a_rate_limit_is_named(traveller, cable):
    refusal = "Too many new players from your network."
    cable.spoil(answer(429, refusal, X_Refusal="1", Retry_After="600"), "/games/")
    expect(traveller.play("Kh").words).to_contain_text(refusal)
