import re

import pytest
from playwright.sync_api import expect

from tests.support.lines import DEAD_END, PYRAMID_WIN, STRICT_WIN, WIN
from tests.support.promises import PROMISES

YELLOW = re.compile(r"rgb\(255, 212, 0\)")


@pytest.mark.main_path
@pytest.mark.parametrize("line", [WIN, STRICT_WIN], ids=lambda line: line.rules)
def test_a_game_is_won_by_tapping_and_the_server_agrees(player, line):
    player.open(line.address).play(line.log).expect(status="won", log=line.log).saved()
    expect(player.page.locator("#outcome")).to_contain_text(f"{len(line.moves)} moves in")
    games = player.page.request.get(f"{line.address}?game={player.data('game')}")
    assert 'data-status="won"' in games.text()


@pytest.mark.main_path
def test_a_first_visit_is_dealt_a_winnable_game_and_the_address_follows(player):
    player.open("/")
    expect(player.page.locator('[data-pile="pyramid"]:visible')).to_have_count(28)
    expect(player.page.locator('[data-pile="stock"]:visible')).to_have_count(0)
    expect(player.page.locator("[data-text=promise]")).to_have_text(PROMISES["easy"])
    address = f"/play/king-tut/{player.data('deal')}/?game={player.data('game')}"
    expect(player.play("draw").page).to_have_url(address)


def test_a_card_lifts_with_a_yellow_outline_and_goes_back(player):
    card = player.open(WIN.address).card("2h")
    resting = card.bounding_box()["y"]
    player.tap("2h")
    expect(card).to_have_css("box-shadow", YELLOW)
    assert card.bounding_box()["y"] < resting
    player.tap("2h")
    expect(card).not_to_have_css("box-shadow", YELLOW)


def test_a_refused_move_says_why(player):
    player.open(WIN.address).play("draw")
    for taps, why in [
        (["Kd"], "The king of diamonds is still covered by the 5 of hearts and the 8 of spades"),
        (["2h", "4d"], "2 and 4 make 6, not 13"),
    ]:
        for card in taps:
            player.tap(card)
        expect(player.words).to_have_text(why)
    fanned = player.page.locator('[data-pile="waste"]:visible')
    expect(fanned).to_have_count(3)
    player.tap(fanned.first.get_attribute("data-card"))
    expect(player.words).to_have_text("Only the top card of the waste can be played")
    player.expect(log="draw")


def test_a_cover_pair_works_from_either_card(player, cover_pair):
    before, move = cover_pair
    player.open(before.address).hurry(before.log)
    player.play([move, "undo", "+".join(reversed(move.split("+")))])
    player.expect(log=f"{before.log} {move} undo {move}")


def test_undo_and_redo_cross_a_recycle_and_a_reload(player):
    player.open(WIN.address).hurry(["draw"] * 8 + ["recycle", "draw"])
    places = "[...document.querySelectorAll('#board .card')].map((card) => card.outerHTML)"
    dealt_twice = player.page.evaluate(places)
    player.play("undo undo undo").reload().play("redo redo redo")
    assert player.page.evaluate(places) == dealt_twice
    expect(player.page.locator(".count")).to_have_text("21 left Pass 2")


@pytest.mark.main_path
def test_a_dead_end_offers_undo_the_review_and_a_new_game(player):
    outcome = player.page.locator("#outcome")
    player.open(DEAD_END.address).hurry(DEAD_END.moves[:-1])
    expect(outcome).to_be_hidden()
    player.play(DEAD_END.moves[-1:]).expect(status="stuck")
    expect(outcome).to_contain_text("No pair can come up any more")
    expect(outcome.get_by_role("button")).to_have_text(
        ["New game", "See why", "Undo"], use_inner_text=True
    )
    outcome.get_by_role("button", name="Undo").click()
    player.expect(status="playing")


def test_restart_and_new_game_act_at_once_and_keep_the_old_game(player):
    old = player.open(PYRAMID_WIN.address).play("draw").data("game")
    player.control("restart").click()
    player.expect(deal=PYRAMID_WIN.deal, log="")
    player.page.get_by_role("button", name="Back to the last game").click()
    player.expect(game=old, log="draw").open("/play/pyramid/").expect(game=old)

    seen = [PYRAMID_WIN.deal]
    for _ in range(3):
        player.control("new").click()
        expect(player.board).not_to_have_attribute("data-deal", seen[-1])
        seen.append(player.data("deal"))
    assert len(set(seen)) == 4
    assert player.page.url.endswith(f"/play/pyramid/{seen[-1]}/?game={player.data('game')}")
    player.open(PYRAMID_WIN.address).expect(game=old, log="draw")


def test_a_win_has_a_flourish_that_ends_unless_motion_is_reduced(player):
    for motion, thrown in (("no-preference", True), ("reduce", False)):
        player.page.emulate_media(reduced_motion=motion)
        player.open(WIN.address).hurry(WIN.moves[:-1])
        win = """async () => {
          for (const card of ["6s", "7h"]) document.querySelector(`#card-${card}`).click();
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          return document.querySelectorAll(".thrown").length > 0;
        }"""
        assert player.page.evaluate(win) is thrown
        expect(player.page.locator(".thrown")).to_have_count(0)
