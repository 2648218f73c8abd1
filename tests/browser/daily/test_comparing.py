import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from games.players.preferences import COOKIE
from tests.stats.daily.planting import PAR, fields, line_on, the_long_way
from tests.stats.daily.site import DAY, TODAY, named

LINE = line_on(TODAY)
RANKINGS = f"/daily/{TODAY}/rankings/"
BLOCK_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(address) { super(window.unblocked ? address : address.replace("?", "refused/?")) }
}"""


def state(player):
    return expect(player.page.locator("#connection"))


@pytest.mark.main_path
def test_one_browser_sees_the_others_win_appear(arrive):
    winner, watcher = arrive(), arrive()
    assert winner.open("/daily/").data("deal") == watcher.open("/daily/").data("deal")
    watcher.page.get_by_role("link", name="Rankings").click()
    state(watcher).to_have_text("Live")
    watcher.page.route("**/live/", lambda route: route.abort())

    winner.hurry(LINE.log).saved()
    expect(winner.page.locator("#daily-standing")).to_contain_text(
        re.compile(r"1st of \d+|the only player")
    )
    assert winner.accessibility_faults() == []
    winner.page.locator(".bar").get_by_role("link", name="Today").click()
    winner.page.get_by_label("Nickname").fill("<i>Nefer</i>")
    winner.page.get_by_label("Nickname").press("Enter")
    expect(winner.page.get_by_text("You appear as <i>Nefer</i>")).to_be_visible()

    row = watcher.page.get_by_role("row", name="<i>Nefer</i>")
    expect(row.get_by_role("cell").nth(1)).to_have_text(str(PAR))
    expect(winner.page.locator("#best-streak")).to_have_text("1")


def test_a_blocked_socket_falls_back_to_polling_and_comes_back(arrive, server):
    day, watcher = TODAY - DAY, arrive()
    watcher.page.add_init_script(BLOCK_SOCKETS)
    watcher.page.goto(f"/daily/{day}/rankings/")
    named(server, "Polled").post(*fields(day))
    watcher.page.clock.run_for(5_000)
    expect(watcher.page.get_by_role("row", name="Polled")).to_be_visible()
    state(watcher).to_have_text("Updating")
    watcher.page.evaluate("window.unblocked = true")
    watcher.page.clock.run_for(30_000)
    state(watcher).to_have_text("Live")


def test_a_win_made_offline_reaches_the_page_that_sends_it(arrive):
    day = TODAY - 2 * DAY
    player = arrive(day).open("/daily/")
    player.context.route("**/games/*/", lambda route: route.abort())
    player.hurry(line_on(day).log)
    expect(player.page.get_by_text("appears once this game is sent")).to_be_visible()
    player.page.goto(f"/today/{day}/")
    player.context.unroute("**/games/*/")
    expect(player.page.locator("[data-daily=king-tut]")).to_contain_text("Only you so far")
    expect(player.page.locator("#best-streak")).to_have_text("1")
    expect(player.page.locator("#calendar a.won")).to_have_text(str(day.day))
    expect(player.page.get_by_role("button", name="Share")).to_be_visible()


def test_a_won_daily_says_so_with_the_standing_a_tap_away(arrive):
    player = arrive().open("/daily/").hurry(the_long_way(LINE)).saved()
    words = f"Your best is {PAR + 9} moves, and it is safe. The shortest win is {PAR}."
    expect(player.open("/daily/").words).to_have_text(words)
    # As on a linked device, which has the player's key and none of the games.
    player.page.goto("/healthz")
    player.page.evaluate("localStorage.clear()")
    expect(player.open("/daily/").words).to_have_text(words)
    player.page.get_by_role("button", name="Rankings").click()
    expect(player.page.locator("#place")).to_be_visible()


def test_a_review_of_a_win_asks_first_and_a_second_try_from_today_can_better_it(arrive):
    player = arrive().open("/daily/").hurry(the_long_way(LINE)).saved()
    page, summary = player.page, player.page.locator("#outcome")
    player.open(f"{page.url}&review")
    expect(page.locator("#consent")).to_contain_text("This win stands")
    page.get_by_role("button", name="No, thanks").press("Enter")
    page.goto("/today/")
    page.get_by_role("link", name="Restart").press("Enter")
    player.ready().expect(log="").hurry(LINE.log).saved()
    expect(summary).to_contain_text("No win is shorter.")
    expect(page.locator("#daily-standing")).not_to_contain_text("Your best stands")
    player.open(f"{page.url}&review")
    expect(page.locator("#review")).to_be_visible()
    player.saved().page.goto("/today/")
    expect(page.locator("[data-daily=king-tut] .result")).to_have_text(f"Won in {PAR} moves")


def test_whoever_has_hidden_the_clock_is_shown_no_times(arrive):
    page = arrive().open("/daily/").hurry(LINE.log).saved().page
    page.goto(RANKINGS)
    expect(page.locator(".leaders thead th:visible").last).to_have_text("Time")
    page.context.add_cookies(
        [{"name": COOKIE, "value": "clock=off", "url": urljoin(page.url, "/")}]
    )
    page.reload()
    expect(page.locator(".leaders thead th:visible").last).to_have_text("Moves")
    expect(page.locator(".leaders [aria-current] td:visible").last).to_have_text(str(PAR))


@pytest.mark.parametrize("address", [RANKINGS, f"/today/{TODAY}/"])
def test_each_page_fits_a_small_phone_and_passes_axe_in_every_colour(arrive, address):
    player = arrive(viewport={"width": 320, "height": 568})
    player.open("/daily/").hurry(the_long_way(LINE, 2)).saved()
    page = player.page
    page.goto(address)
    page.get_by_label("Nickname").fill("W" * 24)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#name")).to_contain_text("W" * 24)
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    sides = page.locator("main :is(a, button):visible").evaluate_all(
        "(targets) => targets.flatMap((target) => [target.offsetWidth, target.offsetHeight])"
    )
    assert min(sides) >= 44
    assert player.faults_by_colour() == {}
