"""No slip costs a game: with scripts, with scripts and no network, and with no scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.looking import installed
from tests.browser.stats.pages import exported, link, shows
from tests.support.lines import PYRAMID_WIN, WIN
from tests.support.promises import PROMISES

OPENING = WIN.first(2)


@pytest.fixture(params=["online", "offline", "plain"])
def careless(request, new_player, cable):
    """Two moves into a game."""
    if request.param == "offline":
        player = installed(new_player(cable.url, service_workers="allow").open(WIN.address))
        cable.cut()
    else:
        player = new_player(java_script_enabled=request.param == "online").open(WIN.address)
    return player.play(OPENING).expect(log=OPENING)


def tap(player, action):
    """Presses a button that puts another game on the table."""
    before = player.data("game")
    player.control(action).click()
    expect(player.board).not_to_have_attribute("data-game", before)


def go_back(player):
    player.page.go_back()
    return player.ready()


def given_up(player, cable):
    """The logs of the games that the server counts as lost."""
    cable.mend()
    if player.scripted:
        player.reload().saved()
    return [game["log"] for game in exported(player) if game["given_up_at"]]


def test_the_way_back_lasts_until_a_move_in_the_next_game(careless, cable):
    game = careless.data("game")
    for action in ("restart", "restart", "new", "new"):
        tap(careless, action)
    tap(careless.reload(), "back")
    careless.expect(game=game, log=OPENING).play("draw")
    tap(careless, "restart")
    careless.play("draw").expect(log="draw")
    expect(careless.control("back")).to_be_hidden()
    assert given_up(careless, cable) == [f"{OPENING} draw"]


def test_undo_takes_back_a_restart(careless):
    game = careless.data("game")
    tap(careless, "restart")
    expect(careless.control("undo")).not_to_have_attribute("data-idle", "")
    tap(careless, "undo")
    careless.expect(game=game, log=OPENING)


def test_a_win_after_a_restart_stays_on_the_table(player):
    tap(player.open(WIN.address).play(OPENING), "restart")
    won = player.hurry(WIN.log).saved().data("game")
    player.reload().expect(game=won, status="won")
    player.page.goto("/stats/")
    shows(player, played=2, won=1, streak=1)
    go_back(player).expect(game=won, status="won")
    player.open(WIN.address).expect(log="").page.goto("/stats/history/")
    player.page.get_by_role("link", name="Restart").first.click()
    player.ready().expect(deal=WIN.deal, log="")


def test_a_change_of_rules_finds_another_devices_game(player, new_player):
    link(player.open(WIN.address).play(OPENING).saved(), laptop := new_player())
    laptop.open(WIN.address)
    game = player.open(PYRAMID_WIN.address).play("draw").saved().data("game")
    laptop.choose(rules="pyramid").expect(game=game, log="draw")


def test_the_game_last_chosen_is_remembered_after_a_win(player):
    player.open(PYRAMID_WIN.address).hurry(PYRAMID_WIN.log).saved()
    for address in ("/", "/play/"):
        player.open(address).expect(rules="pyramid", log="")


def test_a_change_of_level_leaves_a_friends_deal_on_the_table(player):
    player.open(WIN.address).choose(deals="hard").reload().expect(deal=WIN.deal)
    tap(player, "new")
    expect(player.page.locator("[data-text=promise]")).to_have_text(PROMISES["hard"])


def test_a_pause_outlasts_a_visit_to_the_daily(careless):
    game = careless.data("game")
    careless.press("pause")
    careless.open("/daily/").open("/play/").expect(game=game)
    expect(careless.page.locator("#board .card:visible")).to_have_count(0)


def test_the_way_back_works_while_paused(careless):
    game = careless.data("game")
    tap(careless, "new")
    careless.press("pause")
    tap(careless, "back")
    careless.expect(game=game)


def test_new_on_the_daily_offers_the_game_that_is_waiting(player):
    game = player.open(WIN.address).play(OPENING).data("game")
    tap(player.open("/daily/").play("draw"), "new")
    player.page.get_by_role("button", name="Back to your own game").click()
    player.expect(game=game, log=OPENING).open("/").expect(game=game)


def test_a_review_chooses_no_rules(player):
    won = player.open(PYRAMID_WIN.address).hurry(PYRAMID_WIN.log).saved().data("game")
    game = player.open(WIN.address).play(OPENING).saved().data("game")
    player.open(f"{PYRAMID_WIN.address}?game={won}&review=1").expect(game=won)
    player.open("/").expect(game=game)


def test_a_given_up_game_says_so_at_its_address(player):
    address = player.open(WIN.address).play(OPENING).page.url
    tap(player, "restart")
    player.play("draw").saved().open(address).expect(log=OPENING)
    expect(player.words).to_contain_text("You gave this game up")
