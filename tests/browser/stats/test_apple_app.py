"""The installed app on an iPhone, as far as Chromium can play the part."""

import json

from playwright.sync_api import expect

from tests.browser.stats.pages import exported, finish, press, says
from tests.support.lines import PYRAMID_WIN, WIN

APP = """
  navigator.standalone = true;
  window.shared = [];
  navigator.share = async ({ files: [file] }) => {
    if (window.tooLate) throw new DOMException("No tap", "NotAllowedError");
    shared.push({ name: file.name, text: await file.text() });
  };
"""


def as_app(player):
    player.page.add_init_script(APP)
    return player


def shared(app):
    return app.page.wait_for_function("() => shared.pop()").json_value()


def test_an_export_goes_to_the_share_sheet(player):
    app = finish(as_app(player), WIN)
    app.page.goto("/stats/my-games/")
    press(app, "Download a copy of my games", "link")
    assert [game["log"] for game in json.loads(shared(app)["text"])["games"]] == [WIN.log]

    app.page.evaluate("window.tooLate = true")
    press(app, "Download for a spreadsheet", "link")
    says(app, "Your copy is ready")
    app.page.evaluate("window.tooLate = false")
    app.context.set_offline(True)
    press(app, "Download for a spreadsheet", "link")
    assert shared(app)["name"].endswith(".csv")

    press(app, "Download for a spreadsheet", "link")
    says(app, "The copy did not arrive")


def test_unlinking_the_app_leaves_safari_its_games(new_player):
    safari, app = finish(new_player(), WIN), as_app(new_player())
    app.context.add_cookies(safari.context.cookies())
    app.open("/").page.wait_for_function("() => localStorage['kingtut:own-key']")
    app.page.goto("/stats/unlink/")
    says(app, "stay on your other linked device")
    press(app, "Unlink this browser")
    says(app, "No games yet")
    assert len(exported(safari)) == 1


def test_an_app_installed_from_the_rules_before_any_move_is_the_same_player(new_player):
    safari, app = new_player(), as_app(new_player())
    safari.page.add_init_script("navigator.standalone = false")
    safari.page.goto("/rules/")
    safari.page.wait_for_function("() => document.cookie.includes('csrftoken')")
    app.context.add_cookies(safari.context.cookies())
    finish(app, WIN)
    finish(safari, PYRAMID_WIN)
    assert len(exported(safari)) == len(exported(app)) == 2


def test_an_app_that_came_with_no_cookie_claims_no_other_device(player):
    app = finish(as_app(player), WIN)
    app.page.goto("/stats/unlink/")
    says(app, "No other device is linked")


def test_an_app_that_starts_empty_offers_to_bring_the_games_from_safari(new_player):
    safari, app = finish(new_player(), WIN), as_app(new_player())
    safari.page.goto("/stats/my-games/")
    press(safari, "Show a code")
    press(app.open("/"), "Bring my games")
    app.page.get_by_label("Code or recovery link").fill(safari.page.inner_text("#link-code"))
    press(app, "Link this device")
    says(app, "Linked.")
    assert len(exported(app)) == 1


def test_an_app_remembers_that_its_player_is_new(player):
    press(app := as_app(player).open("/"), "I am new")
    app.reload().page.wait_for_load_state("networkidle")
    expect(app.page.get_by_role("button", name="Bring my games")).to_have_count(0)


def test_an_app_that_came_with_safaris_cookie_makes_no_such_offer(new_player):
    safari, app = finish(new_player(), WIN), as_app(new_player())
    app.context.add_cookies(safari.context.cookies())
    app.open("/pyramid/").page.wait_for_load_state("networkidle")
    expect(app.page.get_by_role("button", name="Bring my games")).to_have_count(0)
