"""After one visit, with the network gone."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import RULE_SETS
from tests.browser.cable import answer, hang, stall_half_way
from tests.browser.offline.looking import family_logs, installed, waiting
from tests.support.lines import PYRAMID_WIN, WIN
from tests.support.promises import PROMISES


def promise(player):
    return player.page.locator("[data-text=promise]")


@pytest.mark.main_path
def test_a_game_outlasts_reloading_and_closing_and_then_arrives(newcomer, cable, server):
    cable.cut()
    newcomer.context.set_offline(True)
    game = newcomer.play(WIN.first(4)).data("game")
    waiting(newcomer.reload().expect(game=game, log=WIN.first(4)))

    later = newcomer.second_tab()
    newcomer.page.close()
    later.open("/").expect(game=game).hurry(WIN.moves[4:]).expect(status="won")
    assert family_logs(server, game) == []

    cable.mend()
    later.context.set_offline(False)
    expect(later.page.locator("#saving")).to_have_text("Saved")
    assert family_logs(server, game) == [WIN.log]


def test_any_link_opens_and_every_kind_of_game_starts(commuter, cable):
    cable.cut()
    commuter.open(PYRAMID_WIN.address).expect(rules="pyramid", deal=PYRAMID_WIN.deal, log="")
    commuter.play("4d+9s undo hint")
    expect(commuter.page.locator("[data-hint]").first).to_be_visible()
    commuter.control("pause").click()
    expect(commuter.reload().page.locator("#veil")).to_be_visible()
    commuter.expect(log="4d+9s undo hint")

    for rules in RULE_SETS:
        commuter.open(f"/play/{rules}/").expect(rules=rules)
        expect(promise(commuter)).to_contain_text("Winnable, level")

    commuter.open("/play/spider/1/").expect(rules=rules)
    expect(commuter.page.locator("#announcer")).to_contain_text("“spider” is not a rule set")


def test_a_link_opens_with_marks_stuck_to_its_end(commuter, cable):
    cable.cut()
    for link, marks in (("/play/giza/28/", "),"), ("/play/giza/29/?language=en", "».")):
        commuter.open(link + marks).expect(rules="giza", deal=link.split("/")[3])
        assert commuter.page.evaluate("performance.getEntries()[0].name") == cable.url + link


def test_settings_change_and_last(commuter, cable):
    cable.cut()
    commuter.reload()
    for level in ("easy", "medium", "hard", "random"):
        commuter.choose(deals=level).hurry("new")
        expect(promise(commuter)).to_have_text(PROMISES[level])
    commuter.choose(colour="malachite", rules="pyramid").expect(rules="pyramid")
    commuter.open("/").expect(rules="pyramid")
    expect(commuter.page.locator("html")).to_have_attribute("data-pref-colour", "malachite")


def test_the_other_pages_work_or_lead_back(cable, new_player):
    player = new_player(cable.url, service_workers="allow", first_visit=True)
    page = player.page
    # A first visit to any page is enough.
    page.goto("/rules/")
    installed(player)
    cable.cut()
    player.open(WIN.address).play(WIN.first(1))
    player.from_menu("Rules")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.get_by_role("link", name="Stats").click()
    expect(page.get_by_role("heading", name="Your statistics")).to_be_visible()

    player.from_menu("Solve a deal")
    expect(page.get_by_role("heading", name="This page needs a connection")).to_be_visible()
    assert player.accessibility_faults() == []
    page.get_by_role("link", name="Back to your game").click()
    player.ready().expect(log=WIN.first(1))

    for address, dialog in (("/games/", "#chooser"), ("/settings/?back=/stats/", "#settings")):
        player.open(address).expect(log=WIN.first(1))
        expect(page.locator(dialog)).to_be_visible()

    page.goto("/circles/")
    cable.mend()
    page.get_by_role("link", name="Reload the page").click()
    expect(page.get_by_role("heading", name="Friends")).to_be_visible()


def test_a_failing_connection_is_no_worse_than_none(commuter, cable):
    cable.seen.clear()
    cable.spoil(answer(200, "<h1>Hotel Wi-Fi</h1>"), "/deals.json")
    commuter.reload().play(WIN.first(2))
    for fault, level in ((hang, "easy"), (stall_half_way, "medium"), (answer(502), "hard")):
        cable.spoil(fault)
        commuter.open(WIN.address).expect(log=WIN.first(2))
        commuter.open("/play/pyramid/").choose(deals=level).hurry("new")
        expect(promise(commuter)).to_contain_text(PROMISES[level])
        cable.mend()
    # No visit after the first asked for a file that a page uses.
    assert [path for _, path in cable.seen if re.match("/static/(?!.*/img/)", path)] == []


def test_the_placeholder_cards_are_never_shown(new_player):
    player = new_player(java_script_enabled=False).open("/offline/")
    expect(player.board).to_be_attached()
    expect(player.card("Kh")).to_be_hidden()


def test_two_players_keep_the_same_bytes(commuter, cable, new_player):
    digests = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return Object.fromEntries(await Promise.all((await cache.keys()).map(async (request) => {
        const bytes = await (await cache.match(request)).arrayBuffer();
        return [request.url, new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join()];
      })));
    }"""
    known = new_player(cable.url).open(PYRAMID_WIN.address).choose(colour="onyx").play("draw")
    state = known.saved().context.storage_state()
    regular = installed(new_player(cable.url, service_workers="allow", storage_state=state).open())
    for address in ("/stats/", "/admin/"):
        regular.page.goto(address)
    kept = regular.page.evaluate(digests)
    assert f"{cable.url}/offline/?language=en-gb" in kept
    assert kept == commuter.page.evaluate(digests)


def test_tuts_tomb_opens_the_game_and_the_rules_follow_the_settings(commuter, cable):
    commuter.open("/play/pyramid/").play("draw").choose(contrast=True)
    cable.cut()
    commuter.open("/tuts-tomb/").expect(rules="king-tut")
    commuter.page.goto("/rules/")
    expect(commuter.page.locator("h1")).to_have_text("How to play")
    expect(commuter.page.locator("html")).to_have_attribute("data-pref-contrast", "on")
