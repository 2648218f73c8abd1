import pytest
from playwright.sync_api import expect

from tests.browser.table.pointers import Finger, Mouse, drag, point_on
from tests.browser.table.test_tapping import YELLOW
from tests.support.lines import WIN

TOUCH = {"has_touch": True, "is_mobile": True}


@pytest.fixture(params=[Mouse, Finger])
def hand(request, new_player):
    player = new_player(**TOUCH) if request.param is Finger else new_player()
    return player.open(WIN.address), request.param(player.page)


def test_a_game_is_won_by_dragging(hand):
    player, pointer = hand
    for played, move in enumerate(WIN.moves, start=1):
        if move in ("draw", "recycle"):
            player.play([move])
            continue
        card, _, partner = move.partition("+")
        target = player.card(partner) if partner else player.page.locator(".slot-removed")
        drag(pointer, point_on(player.card(card)), point_on(target))
        player.expect(log=WIN.first(played))
    player.expect(status="won")


@pytest.mark.main_path
def test_the_partner_is_outlined_while_over_it_and_an_off_centre_drop_lands(hand):
    player, pointer = hand
    player.play("draw draw draw")
    pointer.press(point_on(player.card("4d"), 0.9, 0.9))
    pointer.move(point_on(player.card("5c")))
    expect(player.page.locator("[data-dragged]")).to_have_count(1)
    expect(player.page.locator("[data-target]")).to_have_count(0)
    pointer.move(point_on(player.card("9h"), 1.15, 1.1))
    expect(player.card("9h")).to_have_css("box-shadow", YELLOW)
    pointer.release()
    player.expect(log="draw draw draw 4d+9h")


def test_a_wrong_drop_says_why_and_the_card_goes_home(hand):
    player, pointer = hand
    home = player.card("4d").bounding_box()
    drag(pointer, point_on(player.card("4d")), point_on(player.card("3c")))
    expect(player.words).to_have_text("3 and 4 make 7, not 13")
    assert player.card("4d").bounding_box() == home


def test_a_cover_pair_is_dragged_from_either_card(player, cover_pair):
    before, move = cover_pair
    player.open(before.address).hurry(before.log)
    for card, partner in (move.split("+"), move.split("+")[::-1]):
        drag(Mouse(player.page), point_on(player.card(card)), point_on(player.card(partner)))
        expect(player.card(card)).to_have_attribute("data-pile", "removed")
        player.play("undo")


def test_a_second_finger_or_a_cancelled_touch_strands_no_card(new_player):
    player = new_player(**TOUCH).open(WIN.address)
    finger, card = Finger(player.page), player.card("4d")
    home, away = card.bounding_box(), point_on(player.card("7h"))
    for ending in ("touchCancel", "touchEnd"):
        finger.press(point_on(card))
        finger.move(away)
        expect(card).to_have_attribute("data-dragged", "")
        finger.send("touchStart", away, point_on(player.card("5c")))
        finger.send(ending)
        expect(player.page.locator("[data-dragged], [data-target]")).to_have_count(0)
        assert card.bounding_box() == home
    player.expect(log="")


def test_quick_taps_all_count_and_never_zoom(new_player):
    player = new_player(**TOUCH)
    player.page.emulate_media(reduced_motion="no-preference")
    stock = point_on(player.open(WIN.address).control("stock"))
    for _ in range(6):
        player.page.touchscreen.tap(*stock)
    player.expect(log=" ".join(["draw"] * 6))
    assert player.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize(("held_ms", "wobble"), [(0, 0), (1500, 0), (0, 4), (0, 10)])
def test_a_slow_or_unsteady_finger_taps_once(new_player, held_ms, wobble):
    player = new_player(**TOUCH).open(WIN.address)
    finger = Finger(player.page)
    for target in (player.card("2h"), player.card("Jc"), player.control("stock")):
        x, y = point_on(target)
        finger.press((x, y))
        player.page.wait_for_timeout(held_ms)
        finger.move((x + wobble, y))
        finger.release()
    player.expect(log="2h+Jc draw").saved().expect(log="2h+Jc draw")


def test_a_finger_that_slides_off_the_stock_draws_nothing(new_player):
    player = new_player(**TOUCH).open(WIN.address)
    drag(Finger(player.page), point_on(player.control("stock")), point_on(player.card("7h")))
    player.card("Kh").tap()
    player.expect(log="Kh")


def test_a_tap_on_a_card_takes_the_focus_off_the_last_button(new_player):
    player = new_player(**TOUCH).open(WIN.address).play("draw")
    player.control("undo").focus()
    player.card("Kh").tap()
    player.page.keyboard.press("Enter")
    player.expect(log="draw Kh")


def test_a_covered_king_is_refused_by_every_path(player):
    # In deal 94 the king of hearts lies under the 3 of clubs and the 3 of diamonds.
    king, log = player.open("/play/king-tut/94/").card("Kh"), []
    token = next(c["value"] for c in player.context.cookies() if c["name"] == "csrftoken")
    for uncovering in ([], ["3d+Ts"], ["undo", "3c+Ts"]):
        log += uncovering
        player.hurry(uncovering).tap("Kh")
        drag(Mouse(player.page), point_on(king), point_on(player.page.locator(".slot-removed")))
        player.page.keyboard.press("k")
        player.expect(log=" ".join(log))
        answer = player.page.request.post(
            f"/games/{player.data('game')}/",
            form={"rules": "king-tut", "deal": "94", "log": " ".join([*log, "Kh"])},
            headers={"X-CSRFToken": token},
        )
        assert answer.status == 400
        assert "The king of hearts is still covered" in answer.text()
