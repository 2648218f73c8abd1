"""A day's three dailies, from Today to the crown."""

import re
from datetime import time

from playwright.sync_api import expect

from games.deals.dailies import Kind, rules_on
from tests.browser.cable import cable_to
from tests.browser.daily.test_circles import fill
from tests.browser.daily.test_dates import HELD, set_clock
from tests.browser.daily.test_sharing import sent_by
from tests.browser.offline.looking import installed
from tests.stats.daily.planting import line_on
from tests.stats.daily.site import DAY, TODAY
from tests.support.server import wait_until

SMALL = {"viewport": {"width": 320, "height": 568}}


def card(player, kind):
    return player.page.locator(f"[data-daily={kind}]")


def win(player, day, kind):
    line = line_on(day, kind)
    return player.ready().expect(deal=line.deal).hurry(line.log).expect(status="won")


def go_on(player):
    with player.page.expect_navigation():
        player.page.locator("#outcome .primary:visible").press("Enter")


def test_three_players_across_midnight(arrive):
    """Mum wins all three, Ana finishes hers after midnight, and Bob only begins then."""
    day, pyramid = TODAY - 3 * DAY, line_on(TODAY - 3 * DAY, Kind.PYRAMID)
    mum, ana, bob = (arrive(day, time(23, 30), **SMALL) for _ in range(3))
    mum.page.goto("/circles/")
    fill(mum, "Name a new circle", "Family")
    fill(mum, "Your name in this circle", "Mum")
    circle = mum.page.url
    for player, name in ((ana, "Ana"), (bob, "Bob")):
        player.page.goto(circle)
        fill(player, "Your name in this circle", name)
    bob.page.goto(f"/daily/{day}/pyramid/rankings/")
    expect(bob.page.locator("#connection")).to_have_text("Live")
    bob.page.route("**/live/", lambda route: route.abort())

    ana.open(f"/daily/{day}/pyramid/").hurry(pyramid.moves[:5]).saved()
    mum.open(f"/daily/{day}/pyramid/")
    for kind, onward in zip(
        Kind, ["King Tut", rules_on(day, Kind.SPECIAL).title, "dailies"], strict=True
    ):
        win(mum, day, kind).saved()
        expect(mum.page.locator("#outcome .choices :visible")).to_contain_text([onward, "Share"])
        expect(mum.page.locator("#outcome :is(.choices > *, input):visible")).to_have_count(2)
        assert mum.accessibility_faults() == []
        if kind is Kind.SPECIAL:
            expect(mum.page.locator("#honour")).to_have_text("All three won: a crown!")
        go_on(mum)
    expect(bob.page.locator("#turnout")).to_contain_text("2 players, and 50% won")

    set_clock(ana, day + DAY, time(0, 10))
    ana.hurry(pyramid.moves[5:]).saved()
    expect(ana.page.locator("#daily-standing")).to_contain_text("Joint 1st of 2")
    expect(bob.page.locator("#turnout")).to_contain_text("2 players, and 100% won")
    expect(ana.page.locator("#next-daily")).to_have_text("Today: Pyramid")
    go_on(ana)
    win(ana, day + DAY, Kind.PYRAMID).saved()
    ana.page.goto("/today/")
    expect(ana.page.locator("#best-streak")).to_have_text("2")

    bob.page.goto("/healthz")
    set_clock(bob, day + DAY, time(0, 10))
    win(bob.open(f"/daily/{day}/special/"), day, Kind.SPECIAL).saved()
    expect(bob.page.locator("#daily-standing")).to_contain_text("Not ranked")
    mum.page.goto(f"/today/{day}/")
    expect(card(mum, Kind.PYRAMID)).to_contain_text("Joint 1st of 2")
    expect(card(mum, Kind.SPECIAL)).to_contain_text("Only you so far")
    expect(mum.page.locator("#calendar [aria-current] .crown")).to_be_visible()


def test_the_summary_waits_for_the_flourish(arrive):
    player = arrive(reduced_motion="no-preference").open("/daily/pyramid/")
    player.hurry(line_on(TODAY, Kind.PYRAMID).moves[:-1])
    opacity = player.page.evaluate(
        """(cards) => {
          for (const card of cards) document.querySelector(`[data-card="${card}"]`).click();
          return getComputedStyle(document.querySelector("#outcome")).opacity;
        }""",
        line_on(TODAY, Kind.PYRAMID).moves[-1].split("+"),
    )
    assert opacity == "0"
    expect(player.page.locator("#outcome")).to_have_css("opacity", "1")
    expect(player.page.locator(".thrown")).to_have_count(0)


def test_all_three_are_played_and_shared_offline_and_ranked_later(arrive, server):
    with cable_to(server) as cable:
        player = arrive(url=cable.url, service_workers="allow").open("/play/king-tut/1/")
        wait_until(lambda: installed(player).page.evaluate(HELD), "the dailies")
        cable.cut()
        player.page.locator(".bar").get_by_role("link", name="Today").click()
        expect(player.page.locator(".daily-card:visible")).to_have_count(3)
        assert player.accessibility_faults() == []
        with player.page.expect_navigation():
            player.page.locator(".primary").press("Enter")
        for kind in Kind:
            unsent = win(player, TODAY, kind).page.locator("#unsent-win")
            assert ("a crown" in unsent.inner_text()) == (kind is Kind.SPECIAL)
            go_on(player)
        expect(player.page.locator("#goal")).to_have_text("All three won: a crown! Streak: 1 day.")
        assert sent_by(player).count("Won in") == 3

        cable.mend()
        player.page.goto(f"/today/{TODAY}/")
        expect(player.page.locator(".to-board")).to_have_text([re.compile("Only you|1st of")] * 3)


def test_a_daily_that_is_won_again_offline_earns_no_second_crown(arrive):
    player = arrive().open("/daily/pyramid/")
    for kind in Kind:
        if kind is not Kind.PYRAMID:
            go_on(player)
        win(player, TODAY, kind).saved()
    expect(player.page.locator("#honour")).to_have_text("All three won: a crown!")
    player.context.set_offline(True)
    player.control("restart").press("Enter")
    unsent = win(player.expect(log=""), TODAY, Kind.SPECIAL).page.locator("#unsent-win")
    expect(unsent).to_contain_text("Streak: 1 day.")
    expect(unsent).not_to_contain_text("crown")


def test_a_medal_that_is_won_offline_is_shown_and_spoken(arrive):
    others = [str(TODAY.replace(day=day)) for day in range(1, 8) if day != TODAY.day][:6]
    told = {"begun": {}, "games": [], "streak": {"days": 0}, "daysWon": others}
    player = arrive()
    player.page.route("**/tries.json", lambda route: route.fulfill(json=told))
    page = player.open("/daily/").page
    wait_until(lambda: page.evaluate("localStorage['kingtut:day']"), "the month's wins")
    player.context.set_offline(True)
    win(player, TODAY, Kind.KING_TUT)
    for place in ("#unsent-win", "#announcer"):
        expect(page.locator(place)).to_contain_text("You have the month’s bronze medal!")


def test_today_offline_remembers_a_win_that_was_made_on_another_device(arrive, server):
    with cable_to(server) as cable:
        player = arrive(url=cable.url, service_workers="allow").open("/daily/")
        installed(player).hurry(line_on(TODAY).log).saved().page.goto("/healthz")
        # As on a linked device, which has the player's key and none of the games.
        player.page.evaluate("localStorage.clear()")
        player.page.goto("/today/")
        wait_until(lambda: player.page.evaluate("localStorage['kingtut:day']"), "the day's tries")
        cable.cut()
        player.page.reload()
        expect(player.page.get_by_text("You are offline")).to_be_visible()
        expect(card(player, Kind.KING_TUT)).to_have_attribute("data-state", "won")
