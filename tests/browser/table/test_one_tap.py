"""The comfort setting that takes a pair with one tap."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.table.pointers import Mouse, point_on
from tests.support.lines import WIN

# Its free cards are As Ah 3c 4c 5c Ts Qh. The two aces cover 3h, and the queen has two partners.
DEAL = "/play/king-tut/1/"


def test_it_is_off_at_first(player):
    player.open(DEAL).tap("3c")
    expect(player.card("3c")).to_have_attribute("aria-pressed", "true")
    player.expect(log="")


@pytest.mark.parametrize("scripted", [True, False])
def test_only_a_card_with_one_partner_goes_at_once(new_player, scripted):
    player = new_player(java_script_enabled=scripted)
    player.page.goto("/settings/")
    player.page.get_by_text("Comfort and accessibility").click()
    player.page.get_by_label("One-tap pairs").check()
    player.page.get_by_role("button", name="Save and play").click()
    player.ready().open(DEAL)
    for waits in ("4c", "Qh"):
        player.tap(waits)
        expect(player.card(waits)).to_have_attribute("aria-pressed", "true")
    player.expect(log="").tap("Ah")
    player.expect(log="Ah+Qh").tap("Ts")
    player.expect(log="Ah+Qh 3c+Ts")


def test_a_double_tap_takes_nothing_that_its_first_half_uncovered(new_player):
    """Deal 35's 6d and 7h cover 4h. Once they are gone, it has one partner: 9s."""
    player = new_player(has_touch=True, now=datetime.now(UTC)).open("/play/king-tut/35/")
    player.choose(one_tap=True, motion=False).stop_clock()
    point = point_on(player.card("7h"), across=0.2, down=0.1)
    for _ in range(2):
        player.page.touchscreen.tap(*point)
    player.expect(log="6d+7h").page.clock.run_for(2000)
    player.page.touchscreen.tap(*point)
    player.expect(log="6d+7h 4h+9s")


def test_a_ranks_key_only_picks_a_card_up_since_another_may_be_meant(player):
    keyboard = player.open(DEAL).choose(one_tap=True).page.keyboard
    keyboard.press("a")
    keyboard.press("a")
    keyboard.press("q")
    player.expect(log="Ah+Qh")


def test_a_card_that_is_dragged_away_and_put_back_stays(player):
    mouse = Mouse(player.open(DEAL).choose(one_tap=True).page)
    home = point_on(player.card("3c"))
    mouse.press(home)
    mouse.move(point_on(player.card("5c")))
    mouse.move(home)
    mouse.release()
    player.play("draw").expect(log="draw")


def test_a_second_tap_from_habit_only_picks_up_what_lay_under_the_partner(new_player):
    player = new_player(now=datetime.now(UTC)).open(WIN.address).hurry("Kh 2h+Jc draw draw draw")
    player.choose(one_tap=True, motion=False).stop_clock().tap("4d")
    player.page.clock.run_for(600)
    player.tap("Th")
    expect(player.card("Th")).to_have_attribute("aria-pressed", "true")
    player.expect(log="Kh 2h+Jc draw draw draw 4d+9h")
