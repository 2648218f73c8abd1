import re

from playwright.sync_api import expect

from games.deals.dailies import Kind
from tests.stats.daily.planting import PAR, dead_end_on, fields, line_on, the_long_way
from tests.stats.daily.site import DAY, TODAY
from tests.support.server import wait_until

LINE = line_on(TODAY)
SHEET = "navigator.share = async (data) => { window.sent = data.text }"
CLOSED_SHEET = "navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', { value: undefined })"
REFUSING = """navigator.share = navigator.clipboard.writeText =
  () => Promise.reject(new DOMException('', 'NotAllowedError'))"""


def words(server, *lines):
    """Each line is a pattern."""
    title = f"King Tut dailies, {TODAY.day} {TODAY:%B %Y}"
    link = f"{server.url}/today/{TODAY}/?language=en-gb"
    return re.compile("\n".join([f"^{title}", *lines, f"{re.escape(link)}$"]))


def sent_by(player):
    player.page.evaluate("window.sent = null")
    press_share(player, SHEET)
    return wait_until(lambda: player.page.evaluate("sent"), "the share sheet")


def press_share(player, device):
    player.page.evaluate(f"() => {{ navigator.share = undefined; {device} }}")
    player.page.get_by_role("button", name="Share").click()
    return player.page.locator("#shared")


def test_a_win_is_shared_offline_by_the_sheet_or_else_shown_to_copy(arrive, server):
    player = arrive(first_visit=True).open("/daily/").hurry("draw undo").saved()
    # As on a linked device, the server alone knows of yesterday's win.
    address, sent = fields(TODAY - DAY)
    token = player.page.locator("#play [name=csrfmiddlewaretoken]").input_value()
    assert player.page.request.post(address, form=sent | {"csrfmiddlewaretoken": token}).ok
    with player.page.expect_response("**/tries.json"):
        player.reload()
    player.page.wait_for_function("() => localStorage['kingtut:streak']?.includes('\"days\":1')")
    player.context.set_offline(True)
    outcome = player.hurry(the_long_way(LINE)).page.locator("#outcome")
    message = words(
        server, f"✅ King Tut: Won in {PAR + 9} moves · no traps met", "🔥 Streak: 2 days."
    )
    assert message.match(sent_by(player))
    expect(outcome).to_contain_text("Streak: 2 days.")
    report = player.page.locator("#shared")
    expect(report).to_be_empty()
    expect(press_share(player, CLOSED_SHEET)).to_be_empty()

    for device in (REFUSING, NO_CLIPBOARD):
        box = press_share(player, device).get_by_label("Copy this")
        expect(box).to_have_value(message)
        expect(box).to_be_focused()
        expect(report).not_to_contain_text("Copied")
    player.page.keyboard.press("n")
    player.expect(status="won")


def test_today_shares_what_another_device_played_in_one_message(arrive, server):
    player, pyramid = arrive(), line_on(TODAY, Kind.PYRAMID)
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open("/daily/").hurry([*LINE.moves[:6], "undo"]).saved()
    on_the_table = sent_by(player.open("/daily/pyramid/").hurry(pyramid.log).saved())
    # As on a linked device, which has the player's key and none of the games.
    player.page.goto("/healthz")
    player.page.evaluate("localStorage.clear()")
    player.page.goto("/today/")
    expect(press_share(player, "")).to_contain_text("Copied, ready to paste.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    won = f"⭐ Pyramid: Won in {len(pyramid.moves)} moves · 1 of 1 trap avoided"
    assert words(server, won, "🔸 King Tut: 4 of 28 cards", "🔥 Streak: 1 day.").match(copied)
    assert copied == on_the_table


def test_a_dead_end_is_shared_from_today_and_tried_again_from_there(arrive):
    player = arrive().open("/daily/").hurry(dead_end_on(TODAY)).expect(status="stuck").saved()
    offered = player.page.locator("#outcome :is(a, button):visible").all_inner_texts()
    assert offered == ["Restart", "See why", "Undo"]
    player.page.goto("/today/")
    assert re.search(r"\n🔸 King Tut: \d+ of 28 cards\n", sent_by(player))
    player.page.get_by_role("link", name="Restart").press("Enter")
    player.ready().expect(log="", deal=LINE.deal)
