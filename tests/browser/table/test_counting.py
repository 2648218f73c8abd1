"""What is lost, and which game is the player's own: with scripts, offline, and with none."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.looking import installed
from tests.browser.stats.pages import link, shows
from tests.browser.table.test_slips import given_up, tap
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN
from tests.support.promises import PROMISES


@pytest.fixture(params=["online", "offline", "plain"])
def anyone(request, new_player, cable):
    """At a game of their own, with no move made."""
    if request.param != "offline":
        return new_player(java_script_enabled=request.param == "online").open("/")
    player = installed(new_player(cable.url, service_workers="allow").open("/"))
    cable.cut()
    return player


def follow(player, name):
    player.page.get_by_role("link", name=name, exact=True).first.click()
    return player.ready()


def open_chooser(player):
    player.page.get_by_role("link", name="Choose a game").click()
    return player.page


def test_a_dead_end_is_lost_by_a_move_in_another_game_and_not_by_a_look(anyone, cable):
    anyone.open(DEAD_END.address).play(DEAD_END.log).open(WIN.address)
    anyone.open(DEAD_END.address).expect(status="stuck").play("undo redo")
    anyone.open(PYRAMID_WIN.address).play("draw")
    assert given_up(anyone, cable) == [f"{DEAD_END.log} undo redo"]
    anyone.open(DEAD_END.address).expect(log="")


def test_a_try_from_a_link_replaces_the_one_before_it_and_has_a_way_back(anyone, cable):
    anyone.open(WIN.address).play("Kh").open(f"{WIN.address}?game=new").expect(log="")
    tap(anyone, "back")
    anyone.expect(log="Kh").open(f"{WIN.address}?game=new").play("draw")
    assert given_up(anyone, cable) == ["Kh"]


def test_play_returns_from_a_friends_link_to_the_players_own_game(anyone, cable, request):
    own = anyone.play("draw").data("game")
    if request.node.callspec.params["anyone"] == "online":
        anyone.saved()
    follow(anyone.open(PYRAMID_WIN.address).play("draw"), "Play").expect(game=own)
    anyone.open(PYRAMID_WIN.address).expect(log="draw")
    assert given_up(anyone, cable) == []


@pytest.mark.parametrize("after_new", [False, True])
def test_the_players_own_game_is_offered_until_a_move_in_another(anyone, after_new):
    own = anyone.play("draw").data("game")
    anyone.open(DEAD_END.address)
    if after_new:
        tap(anyone.play("draw"), "new")
        anyone.expect(log="").page.reload()
    expect(anyone.ready().words).to_have_text("Your own game is waiting.")
    anyone.page.get_by_text("Back to your own game").click()
    anyone.expect(game=own).open(WIN.address).play("draw")
    expect(anyone.page.get_by_text("Back to your own game")).to_have_count(0)


def test_choosing_the_rules_of_a_links_game_makes_them_the_rules_of_play(anyone):
    anyone.play("draw").open(PYRAMID_WIN.address).play("draw").open("/pyramid/")
    anyone.open("/play/").expect(deal=PYRAMID_WIN.deal, log="draw")


def test_the_chooser_opens_the_game_that_it_names(anyone):
    own = anyone.play("draw").data("game")
    tap(anyone, "new")
    offer = open_chooser(anyone.open("/pyramid/")).locator("[data-offer=king-tut]")
    expect(offer).to_contain_text("In progress, 28 cards left.")
    offer.get_by_role("link").first.click()
    anyone.expect(game=own, log="draw")


def test_a_new_level_reaches_an_untouched_deal(anyone):
    page = open_chooser(anyone.open("/pyramid/").open("/king-tut/"))
    page.locator("[name=deals][value=hard]").click()
    if anyone.scripted:
        expect(page.locator("[data-text=promise]").first).to_have_text(PROMISES["hard"])
    else:
        expect(page.locator("[value=hard][aria-pressed=true]")).to_be_in_viewport()
    page.locator("[data-offer=pyramid]").get_by_role("link").first.click()
    anyone.expect(rules="pyramid")
    expect(page.locator("[data-text=promise]").first).to_have_text(PROMISES["hard"])


@pytest.mark.main_path
def test_two_dead_ends_in_a_challenge_between_two_wins(player):
    page = player.open(WIN.address).hurry(WIN.log).open(DEAD_END.address).page
    for _ in range(2):
        player.hurry(DEAD_END.log).saved().page.goto("/stats/history/")
        page.get_by_role("button", name="Challenge").first.click()
        follow(player, "Restart").expect(log="")
    player.open(PYRAMID_WIN.address).hurry(PYRAMID_WIN.log).saved()
    expect(page.locator("#highlights")).to_contain_text("Your first win in Pyramid!")
    expect(page.locator("#highlights")).not_to_contain_text("in a row")
    page.goto("/stats/")
    shows(player, played=4, won=2, streak=1)


def test_a_typed_deal_finds_another_devices_try(player, new_player):
    link(player.open(PYRAMID_WIN.address).play("draw").saved(), laptop := new_player())
    page = laptop.open("/king-tut/").page
    game = player.open(WIN.address).play("Kh").saved().data("game")
    page.locator("[data-opens=deal]").click()
    page.locator("#deal-number").fill(WIN.deal)
    page.keyboard.press("Enter")
    laptop.expect(game=game, log="Kh")
