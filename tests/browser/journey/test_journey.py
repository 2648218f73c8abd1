"""The map, the lesson, ankhs and treasures, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import format_log
from games.journey import chambers
from tests.browser.help.steps import button, caught, marked, take_hint
from tests.browser.journey.steps import (
    clear,
    door,
    has_ankhs,
    having,
    saved_stars,
    start,
    traps_along,
    winning_line,
)
from tests.browser.layout import FAULTS
from tests.browser.offline.looking import installed, without_cache
from tests.browser.stats.pages import stored
from tests.support.lines import WIN
from tests.support.server import wait_until

ALL_OPEN = {"12-10": 1}
BEFORE_A_GAMBLE = (
    "draw 6s+7h Ah+Qs draw 3c+Th draw draw draw draw As+Qc draw 5s+8d 4h+9s 2c+Jd Kd draw 5h+8h"
    + " draw" * 9
)
"""In chamber 6-10. Another draw loses, by the lie of the last cards of the stock."""
SIZES = [(320, 568), (568, 320), (844, 390), (820, 1180), (1440, 900)]


def at_its_start(player, chamber):
    player.expect(log=format_log(start(chamber).log))
    assert player.page.url.endswith(f"/journey/{chamber}/")
    return player


@pytest.mark.main_path
def test_a_newcomer_learns_in_the_first_tomb_and_wins_its_treasure(player):
    page = player.open(WIN.address).page
    button(player, "Learn in a minute").click()
    page.wait_for_url("**/journey/1-1/")
    has_ankhs(at_its_start(player.ready(), "1-1"), 3)
    assert marked(player, "data-hint") == sorted(map(str, winning_line("1-1")[0].cards))
    assert player.accessibility_faults() == []
    for number in range(1, 10):
        expect(page.locator("#lens")).to_be_hidden()
        player.hurry(winning_line(f"1-{number}")).expect(status="won")
        expect(page.locator("#chamber-note")).to_contain_text(f"Clear {10 - number} more")
        button(player, "Next chamber").dispatch_event("click")
        at_its_start(player, f"1-{number + 1}")
    player.hurry(winning_line("1-10"))
    button(player, "Use it").click()
    expect(page.locator("html")).to_have_attribute("data-pref-back", "scarab")
    button(player, "Next tomb").click()

    page.wait_for_url("**/journey/#tomb-2")
    expect(page.locator("#total")).to_have_text("30 stars")
    expect(door(player, "2-1")).to_have_attribute("aria-current", "step")
    wait_until(lambda: sum(saved_stars(player).values()) == 30, "the stars to be saved")
    assert player.context.request.get("/stats/export.json").json()["games"] == []
    assert not [key for key in stored(player) if key.startswith("helped:")]
    expect(player.open("/").page.locator("#lesson-offer")).to_have_count(0)


def offered_restart(player):
    return player.page.locator("#say").get_by_role("button", name="Restart")


def test_a_mistake_and_a_hint_each_cost_an_ankh_once_and_stars_never_fall(player):
    (played, trap), *_ = traps_along("3-1")
    line = winning_line("3-1")
    having(player, ALL_OPEN).open("/journey/3-1/").hurry([*line[:played], trap])
    has_ankhs(caught(player, trap), 2)
    expect(player.words).to_contain_text("2 ankhs are left.")
    has_ankhs(caught(player.reload(), trap), 2)
    log = player.data("log")
    has_ankhs(player.hurry("redo").expect(log=f"{log} redo hint undo"), 2)
    expect(button(player, "Let me play it anyway")).to_have_count(0)
    has_ankhs(player.hurry("restart"), 3)
    button(player, "Go back").click()
    has_ankhs(player.expect(log=f"{log} redo hint undo"), 2)
    has_ankhs(player.hurry("restart restart"), 3)
    has_ankhs(player.hurry("undo").expect(log=f"{log} redo hint undo"), 2)
    for _ in range(2):
        player.hurry("hint")
        has_ankhs(player, 1)
    has_ankhs(player.second_tab().open("/journey/3-1/"), 1).page.close()
    player.hurry(line[played:])
    expect(player.page.locator("#stars-won")).to_have_text("1 star")

    player.page.locator("#outcome").get_by_role("button", name="Restart").click()
    has_ankhs(player, 3).hurry([*line, "restart", "hint"])
    has_ankhs(player, 2).hurry(line)
    expect(player.page.locator("#chamber-note")).to_contain_text("Your best here stays: 3 stars.")
    expect(door(player.open("/journey/"), "3-1")).to_have_attribute("data-stars", "3")


@pytest.mark.parametrize("way_on", ["button", "reload"])
def test_the_last_ankh_is_explained_and_then_the_chamber_starts_again(player, way_on):
    chamber = next(each.id for each in chambers.in_tomb(12) if len(traps_along(each.id)) >= 3)
    line, made = winning_line(chamber), 0
    having(player, ALL_OPEN).open(f"/journey/{chamber}/")
    for left, (played, trap) in zip((2, 1, 0), traps_along(chamber), strict=False):
        has_ankhs(player.hurry([*line[made:played], trap]), left)
        made = played
    expect(player.words).to_contain_text("No ankhs are left.")
    at_risk = player.page.locator("[data-at-risk]:not([data-hint], [data-pile=removed])").first
    expect(at_risk).to_have_css("box-shadow", re.compile(r"rgb\(224, 34, 41\)"))
    log = player.data("log")
    player.hurry([line[made], "undo", "redo", "hint"]).expect(log=log)
    assert player.accessibility_faults() == []
    offered_restart(player).press("Enter") if way_on == "button" else player.reload()
    has_ankhs(at_its_start(player, chamber), 3)
    expect(player.words).to_contain_text("three new ankhs")


def test_what_turns_on_unseen_cards_costs_nothing(player):
    take_hint(player.open("/journey/6-10/").hurry(BEFORE_A_GAMBLE))
    log = has_ankhs(player, 3).data("log")
    for times in (1, 2):
        caught(player.hurry("draw").expect(log=log + " draw hint undo" * times), "draw")
        expect(has_ankhs(player, 3).words).to_contain_text("It costs no ankh.")


def test_a_restart_in_one_tab_is_not_charged_for_another_tabs_hints(player):
    line = winning_line("1-2")
    has_ankhs(player.open("/journey/1-2/").hurry("hint"), 2)
    other = has_ankhs(player.second_tab().open("/journey/1-2/").hurry("restart"), 3)
    has_ankhs(player.hurry(line[:1]), 3)
    expect(other.hurry(line).page.locator("#stars-won")).to_have_text("3 stars")
    other.page.close()


def test_an_erasure_ends_an_open_try_and_leaves_a_treasure_that_can_be_put_away(player):
    having(player, {each.id: 3 for each in chambers.in_tomb(1)}).open("/journey/")
    button(player, "Use it").dblclick()
    has_ankhs(player.open("/journey/2-1/").hurry("hint"), 2)
    other = player.second_tab()
    other.page.goto("/stats/erase/")
    with other.page.expect_navigation():
        other.page.locator("main button.danger").click()
    expect(player.words).to_have_text("This chamber is not open yet.")
    other.page.close()
    assert saved_stars(player.hurry(winning_line("2-1"))) == {}
    button(player.open("/journey/"), "Stop using it").click()
    expect(player.page.locator("html")).to_have_attribute("data-pref-back", "pyramid")


def test_stars_from_before_an_erasure_elsewhere_are_not_sent_unasked(player):
    clear(player, "1-1")
    wait_until(lambda: saved_stars(player), "the stars to be saved")
    having(player, {"1-2": 2}).page.goto("about:blank")
    token = next(each["value"] for each in player.context.cookies() if each["name"] == "csrftoken")
    cookies = player.context.cookies()
    player.context.request.post("/stats/erase/", form={"csrfmiddlewaretoken": token})
    player.context.add_cookies(cookies)
    player.page.goto("/journey/")
    button(player, "Erase here too").click()
    button(player, "Yes, erase it").click()
    expect(player.reload().page.locator("#total")).to_have_text("0 stars")
    assert saved_stars(player) == {}


def test_a_hint_warns_before_it_takes_the_last_ankh(player):
    line = winning_line("1-8")
    having(player, ALL_OPEN).open("/journey/1-8/")
    for left, move in zip((2, 1), line, strict=False):
        take_hint(player)
        has_ankhs(player, left).hurry([move])
    player.hurry("hint")
    expect(player.words).to_contain_text("A hint costs your last ankh")
    has_ankhs(player, 1).hurry("hint")
    assert marked(has_ankhs(player, 0), "data-hint")
    expect(offered_restart(player)).to_be_focused()


def test_a_closed_chamber_opens_when_another_tab_clears_a_last_one(player):
    log = format_log(start("2-3").log)
    player.open("/journey/2-3/").hurry([*winning_line("2-3")[:1], "hint", "restart"]).expect(
        log=log
    )
    expect(player.words).to_have_text("This chamber is not open yet.")
    clear(player.second_tab(), "2-10").page.close()
    expect(player.words).not_to_contain_text("not open")
    player.hurry(winning_line("2-3")).expect(status="won")


def test_the_journey_works_offline_after_one_visit_to_the_table(new_player, cable):
    player = new_player(cable.url, service_workers="allow").open(WIN.address)
    without_cache(installed(player))
    cable.cut()
    clear(player, "1-2").open("/journey/")
    expect(door(player, "1-2")).to_have_attribute("data-stars", "3")
    assert player.page.locator(".tomb img").first.evaluate("(img) => img.decode().then(() => true)")
    player.page.locator("#way-on").click()
    player.page.wait_for_url("**/1-3/")
    at_its_start(player.ready(), "1-3").open("/journey/13-1/")
    expect(player.page).to_have_url(re.compile("/journey/$"))

    cable.mend()
    player.open("/")
    wait_until(lambda: saved_stars(player) == {"1-2": 3}, "the stars to be sent")


def test_the_map_and_every_kind_of_chamber_fit_any_screen_and_pass_axe(player):
    having(player, {each.id: 2 for each in chambers.in_tomb(1)} | ALL_OPEN).open("/journey/")
    assert player.faults_by_colour() == {}
    found = {}
    for size in SIZES:
        player.resize(*size)
        if player.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found["map", size] = "it scrolls sideways"
    for chamber in ("1-4", "2-1", "7-9", "8-1", "9-1", "10-9", "11-1", "12-10"):
        player.open(f"/journey/{chamber}/")
        for size in SIZES:
            player.resize(*size)
            if faults := player.page.evaluate(FAULTS):
                found[chamber, size] = faults
    assert found == {}


def test_the_map_unfolds_the_tomb_reached_and_any_that_a_link_names(player):
    page = player.page
    player.resize(360, 640)
    having(player, {each.id: 2 for each in chambers.in_tomb(1)}).open("/journey/")
    expect(page.locator(".tomb[open]")).to_have_id("tomb-2")
    expect(page.locator("#tomb-1 summary").first).to_contain_text("20 stars")
    expect(page.get_by_role("link", name="Practice puzzles")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight") < 6 * 640
    page.locator(".chart [data-tomb='7']").click()
    expect(door(player, "7-1")).to_be_in_viewport()
    page.goto("/rules/")
    expect(door(player.open("/journey/#tomb-11"), "11-1")).to_be_in_viewport()


def test_practice_offers_the_players_own_losses_alone(player):
    player.open("/journey/").page.get_by_role("link", name="From your own games").click()
    expect(player.words).to_contain_text("Nothing is waiting.")


def test_the_first_tomb_brings_one_offer_of_a_recovery_link(player):
    *earlier, last = (each.id for each in chambers.in_tomb(1))
    offer = player.page.get_by_role("button", name="Keep my games")
    clear(having(player, dict.fromkeys(earlier, 3)), last)
    expect(offer).to_be_in_viewport()
    player.page.wait_for_function("() => localStorage['kingtut:recovery-offer']")
    asked = []
    player.page.on("request", lambda sent: asked.append(sent.url))
    clear(player, "2-1")
    wait_until(lambda: "2-1" in saved_stars(player), "the star")
    assert not [url for url in asked if "/player/keeping/" in url]
    expect(offer).to_have_count(0)
