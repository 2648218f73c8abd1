"""A first visit, the chooser, the score, and what a win leads with."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import FAULTS
from tests.support.lines import PYRAMID_WIN, WIN


def test_a_newcomer_is_told_the_rule_until_the_first_move(player):
    page = player.open("/pyramid/").expect(rules="pyramid").page
    assert page.url.endswith("/pyramid/")
    assert page.title().startswith("Play Pyramid solitaire")
    player.tap(
        page.locator("[data-face=live]:not([data-card^=K])").first.get_attribute("data-card")
    )
    expect(player.words).to_have_text("Pyramid solitaire: pair cards that make 13.")
    player.play("draw")
    expect(player.words).to_be_hidden()
    assert page.url.endswith(f"?game={player.data('game')}")

    player.open("/strict-pyramid/").expect(rules="strict-pyramid").open("/daily/")
    expect(player.words).to_contain_text("Draw three at a time")


@pytest.mark.main_path
def test_the_chooser_shows_the_games_in_progress_and_leads_back_to_them(player):
    player.open(PYRAMID_WIN.address).play("4d+9s").choose(rules="relaxed-pyramid").play("draw")
    player.page.get_by_role("link", name="Choose a game").press("Enter")
    pyramid = player.page.locator("[data-offer=pyramid]")
    expect(pyramid).to_contain_text("In progress, 26 cards left.")
    expect(player.page.locator("#grade")).to_have_text(
        "You are at level 1 of 10 in Relaxed Pyramid."
    )
    assert player.accessibility_faults() == []
    pyramid.click(position={"x": 30, "y": 30})
    player.expect(rules="pyramid", log="4d+9s")


def test_the_score_rises_and_a_win_moves_the_level_with_no_network(new_player, cable):
    player = new_player(cable.url, viewport={"width": 320, "height": 568}).open(WIN.address)
    page = player.page
    cable.cut()
    player.hurry(WIN.first(9)).expect(score="55")
    expect(page.locator("#announcer")).to_contain_text("Row cleared. Score 55.")
    player.hurry("undo").expect(score="25").hurry(WIN.moves[8:])
    expect(page.locator("#highlights")).to_have_text(
        "Your first win in King Tut! You are now at level 2."
    )
    expect(page.locator("#announcer")).to_contain_text("You are now at level 2. Score 1,240")
    expect(page.locator("#daily-offer")).to_be_visible()
    assert page.evaluate(FAULTS) == []

    cable.mend()
    with page.expect_response("**/stats/progress/"):
        page.evaluate("dispatchEvent(new Event('online'))")
    player.choose(score=False).reload()
    expect(page.locator("#highlights")).to_have_text(
        "Your first win in King Tut! You are now at level 2."
    )
    expect(page.locator(".points").filter(visible=True)).to_have_count(0)
