"""WCAG 2.2 AA, as far as axe can tell, for the table in each state and the pages beside it."""

import pytest

from tests.support.lines import DEAD_END, WIN


def test_each_table_colour(player):
    player.open(WIN.address).hurry("Kh draw Kd")
    assert player.faults_by_colour() == {}
    player.from_menu("Settings")
    assert player.faults_by_colour() == {}
    player.page.goto("/rules/")
    assert player.faults_by_colour() == {}


@pytest.mark.parametrize("colour", ["lapis", "sand"])
def test_high_contrast_with_large_cards_in_four_colours(player, colour):
    player.open(WIN.address).choose(colour=colour, contrast=True, large=True, suits=True)
    player.hurry("Kh draw Kd")
    assert player.accessibility_faults() == []
    player.from_menu("Settings")
    assert player.accessibility_faults() == []
    player.page.goto("/rules/")
    assert player.accessibility_faults() == []


@pytest.mark.main_path
def test_each_state_and_dialog(player):
    page = player.open(DEAD_END.address).page
    for step in (
        lambda: player.hurry(DEAD_END.log),
        lambda: player.hurry("undo pause"),
        lambda: player.open(WIN.address).hurry(WIN.log),
        lambda: page.locator(".deal").click(),
        lambda: (page.keyboard.press("Escape"), page.keyboard.press("?")),
        lambda: page.goto("/settings/"),
        lambda: page.goto("/nowhere/"),
    ):
        step()
        assert player.accessibility_faults() == []
