import re
from datetime import UTC, datetime, time

from playwright.sync_api import expect

from tests.stats.daily.planting import PAR, dead_end_on, fields, line_on, the_long_way
from tests.stats.daily.site import DAY, TODAY

LINE = line_on(TODAY)
SHEET = "navigator.share = async (data) => { window.sent = data.text }"
CLOSED_SHEET = "navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', { value: undefined })"
REFUSING = """navigator.share = navigator.clipboard.writeText =
  () => Promise.reject(new DOMException('', 'NotAllowedError'))"""


def words(server, feat):
    opening = f"King Tut daily, {TODAY.day} {TODAY:%B %Y}\n{feat}\n"
    link = f"{server.url}/daily/{TODAY}/"
    return re.compile(rf"^{re.escape(opening)}([^\n]+\n){{4}}{re.escape(link)}$")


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
    with player.page.expect_response("**/result.json?*"):
        player.reload()
    player.page.wait_for_function("() => localStorage['kingtut:streak']?.includes('\"days\":1')")
    player.context.set_offline(True)
    report = press_share(player.hurry(the_long_way(LINE)), SHEET)
    feat = f"Won in {PAR + 9} moves. Streak: 2 days."
    assert words(server, feat).match(player.page.evaluate("sent"))
    expect(report).to_be_empty()
    expect(press_share(player, CLOSED_SHEET)).to_be_empty()

    for device in (REFUSING, NO_CLIPBOARD):
        box = press_share(player, device).get_by_label("Copy this")
        expect(box).to_have_value(words(server, feat))
        expect(box).to_be_focused()
        expect(report).not_to_contain_text("Copied")
    player.page.keyboard.press("n")
    player.expect(status="won")


def test_without_a_sheet_the_rankings_page_copies_the_entry(arrive, server):
    player = arrive()
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open("/daily/").hurry(LINE.first(6)).saved()
    player.page.get_by_role("link", name="Rankings").click()
    player.page.wait_for_selector("#connection[data-state]")
    report = press_share(player, "")
    expect(report).to_contain_text("Copied, ready to paste.")
    expect(report.get_by_role("img")).to_have_accessible_name("Cleared 4 of 28 cards.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert words(server, "Cleared 4 of 28 cards.").match(copied)


def test_a_win_that_is_not_the_entry_is_shared_as_each_page_shows_it(arrive, server):
    player = arrive(TODAY - DAY).open(f"/daily/{TODAY}/").hurry(LINE.log).saved()
    won = words(server, f"Won in {PAR} moves: the shortest win!")
    press_share(player, SHEET)
    assert won.match(player.page.evaluate("sent"))

    player.page.goto("/healthz")
    player.context.clock.set_system_time(datetime.combine(TODAY, time(12), UTC))
    player.open("/daily/").hurry("draw").saved()
    player.page.goto(f"/daily/{TODAY}/rankings/")
    player.page.wait_for_selector("#connection[data-state]")
    expect(player.page.locator(".leaders [aria-current]")).to_contain_text("0 of 28")
    expect(player.page.locator("#verdict")).to_contain_text(f"You won in {PAR} moves")
    press_share(player, SHEET)
    assert won.match(player.page.evaluate("sent"))


def test_a_dead_end_is_shared_from_the_rankings(arrive):
    player = arrive().open("/daily/").hurry(dead_end_on(TODAY)).expect(status="stuck").saved()
    assert player.page.locator("#outcome button:visible").all_inner_texts() == [
        "Try again",
        "See why",
        "Undo",
    ]
    player.page.locator("#daily-link").click()
    player.page.wait_for_url("**/rankings/")
    player.page.wait_for_load_state()
    press_share(player, SHEET)
    assert re.search(r"\nCleared \d+ of 28 cards.\n", player.page.evaluate("sent"))
