import pytest
from playwright.sync_api import expect

from games.engine import KING_TUT, Deal, Move, Position
from tests.support.lines import WIN


@pytest.fixture
def player(new_player):
    return new_player(java_script_enabled=False).open(WIN.address)


@pytest.mark.main_path
def test_a_game_is_played_and_won_by_forms(player):
    """tests/games/table/test_plain.py presses its way through the middle, with no browser."""
    log = f"draw undo redo undo {WIN.first(2)}"
    player.play(log).expect(log=log)
    middle = " ".join(WIN.moves[2:-6])
    player.page.locator("[name=log]").evaluate("(field, more) => field.value += more", f" {middle}")
    player.play(WIN.moves[-6:]).expect(status="won")
    expect(player.page.locator("#outcome")).to_contain_text("30 moves in")
    player.page.locator("#outcome").get_by_role("button", name="New game").click()
    player.expect(status="playing", log="")


def test_a_hint_outlines_a_legal_move_until_the_next(player):
    outlined = player.play("hint").page.locator("[data-hint]")
    expect(outlined.first).to_be_visible()
    move = Move.parse("+".join(card.get_attribute("data-card") for card in outlined.all()))
    assert move in Position.opening(KING_TUT, Deal.parse(WIN.deal)).legal_moves()
    player.play("draw").expect(log="hint draw")
    expect(outlined).to_have_count(0)


def test_pause_hides_the_cards(player):
    cards = player.page.locator("#board .card:visible")
    player.play("Kh").control("pause").click()
    expect(cards).to_have_count(0)
    player.control("pause").click()
    expect(cards).to_have_count(28)


def test_settings_and_a_deal_by_number(player):
    page = player.play("Kh").page
    player.from_menu("Settings")
    page.get_by_label("Malachite").check()
    page.get_by_role("button", name="Save and play").click()
    player.expect(log="Kh")
    expect(page.locator("html")).to_have_attribute("data-pref-colour", "malachite")

    page.locator(".deal").click()
    page.get_by_label("Play a deal by its number").fill("77")
    page.get_by_role("button", name="Play", exact=True).click()
    player.expect(deal="77")
