"""Three players, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.daily.test_sharing import SHEET
from tests.stats.daily.planting import PAR, line_on, the_long_way
from tests.stats.daily.site import TODAY
from tests.support.lines import WIN

LINE = line_on(TODAY)
PHONE = {"viewport": {"width": 320, "height": 568}}


def fill(player, label, text):
    field = player.page.get_by_label(label)
    field.fill(text)
    with player.page.expect_navigation():
        field.press("Enter")


def sent_link(player):
    expect(player.page.locator("#connection")).to_have_text("Live")
    player.page.evaluate(f"() => {{ {SHEET} }}")
    player.page.get_by_role("button", name="Send link").press("Enter")
    return player.page.evaluate("sent").splitlines()[-1]


def fits_and_passes_axe(player):
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    assert player.accessibility_faults() == []


def test_a_family_compares_the_daily_live(arrive):
    mum, ana, bob = arrive(**PHONE), arrive(), arrive()
    mum.page.goto("/circles/")
    fill(mum, "Name a new circle", "<b>Family")
    fill(mum, "Your name in this circle", "W" * 24)
    link = sent_link(mum)
    mum.page.route("**/live/**", lambda route: route.abort())
    play = mum.page.get_by_role("link", name="Play the dailies")
    play.focus()
    for player, name in ((ana, "Ana"), (bob, "Bob")):
        player.page.goto(link)
        fill(player, "Your name in this circle", name)
    rows = mum.page.locator("[data-member]")
    expect(rows).to_have_count(3)
    expect(play).to_be_focused()

    ana.page.get_by_role("link", name="Play the dailies").press("Enter")
    ana.page.locator("[data-daily=king-tut]").get_by_role("link", name="Play", exact=True).press(
        "Enter"
    )
    bob.open("/daily/").hurry("draw").saved().page.goto(link)
    ana.ready().hurry(the_long_way(LINE)).saved()
    expect(ana.page.locator("#circle-places")).to_have_text("<b>Family 1st of 2")
    expect(rows.first.locator("td").nth(2)).to_have_text(str(PAR + 9))
    expect(mum.page.locator("#week")).to_contain_text("1 Ana 1 9")
    mum.page.get_by_text("Show its QR code").click()
    fits_and_passes_axe(mum)

    mum.page.get_by_role("link", name="Circle settings").press("Enter")
    mum.page.get_by_role("link", name="Remove").last.press("Enter")
    mum.page.get_by_role("button", name="Remove").press("Enter")
    expect(bob.page.locator("main")).to_contain_text("You are no longer in this circle")
    expect(bob.page.locator("[data-member], #invitation:visible")).to_have_count(0)
    expect(mum.page.get_by_role("status")).to_contain_text("Bob is no longer")
    fits_and_passes_axe(mum)

    ana.page.goto(link)
    mum.page.get_by_role("link", name="Change the link").press("Enter")
    mum.page.get_by_role("button", name="Change the link").press("Enter")
    expect(ana.page.locator("#invitation-link")).to_have_value(sent_link(mum))


def test_friends_race_on_a_challenge_and_then_see_each_others_games(arrive):
    mum, ana, bob = arrive(), arrive(**PHONE), arrive()
    mum.open(WIN.address).hurry(the_long_way(WIN))
    mum.page.get_by_role("button", name="Challenge a friend").press("Enter")
    fill(mum, "Your name in this challenge", "Mum")
    link = sent_link(mum)
    for player, name in ((ana, "Ana"), (bob, "Bob")):
        player.page.goto(link)
        fill(player, "Your name in this challenge", name)
        player.ready().expect(deal=WIN.deal, log="")

    race = ana.page.locator("#race")
    expect(race).to_contain_text(f"To beat: Won in {PAR + 9} moves · Mum")
    ana.play(WIN.first(1))
    bob.hurry(WIN.first(6))
    expect(race).to_contain_text("Bob 4")
    expect(bob.page.locator("#race")).to_contain_text("Ana 1")
    fits_and_passes_axe(ana)
    ana.press("restart")
    ana.expect(log="").reload()
    expect(race).to_contain_text("Bob 4")

    ana.hurry(WIN.log).saved()
    expect(mum.page.locator("[data-rival]").first).to_contain_text(re.compile(r"Ana\s+1st"))
    expect(mum.page.locator("[data-rival=Bob]")).to_have_text("Bob Playing: 4 cards cleared")
    ana.page.get_by_role("link", name="The challenge 1st of 2").press("Enter")
    expect(ana.page.locator("#connection")).to_have_text("Live")
    fits_and_passes_axe(ana)
    ana.page.locator("[data-rival=Mum]").get_by_role("link").press("Enter")
    ana.page.get_by_role("button", name="Show me").press("Enter")
    ana.page.wait_for_selector("#solution[data-ready]")
    ana.page.keyboard.press("ArrowRight")
    expect(ana.page.locator("#step-words")).to_have_text("Turn the waste over")
    fits_and_passes_axe(ana)

    mum.page.get_by_role("link", name="Withdraw").press("Enter")
    mum.page.get_by_role("button", name="Withdraw").press("Enter")
    expect(bob.page.locator("#race")).to_be_hidden()
