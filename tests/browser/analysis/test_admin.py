import re

from playwright.sync_api import expect

from tests.support.player import PASSWORD
from tests.support.server import PATIENCE

FIRST = 70_000_001  # Far from the catalogue.


def assert_sound(player):
    """The page broke no policy, fits the screen, and passes axe."""
    player.page.wait_for_load_state()
    assert player.faults == []
    assert player.page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
    assert player.accessibility_faults() == []


def test_an_admin_surveys_on_a_phone_and_approves_a_find(new_player, server):
    server.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    server.manage("createsuperuser", "--no-input", "--username=curator", "--email=c@b.test")
    player = new_player(viewport={"width": 320, "height": 640})
    page = player.page
    page.goto("/admin/review/survey/add/")
    page.get_by_label("Username").fill("curator")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_label("First deal").fill(str(FIRST))
    page.get_by_label("Last deal").fill(str(FIRST + 99_999))
    page.get_by_role("button", name="Start the survey").click()

    # Nothing but the socket can move the bar, since the page is not loaded again.
    bar = page.get_by_role("progressbar")
    expect(bar).not_to_have_attribute("value", bar.get_attribute("value"), timeout=1000 * PATIENCE)
    expect(page.locator("#progress dd").first).not_to_have_text("0")
    expect(page.get_by_role("button", name="Resume")).to_be_hidden()
    page.get_by_role("button", name="Cancel the survey").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    assert_sound(player)

    page.get_by_role("link", name="Finds to approve").click()
    page.get_by_label("Search deals").press("Enter")
    expect(page).to_have_url(re.compile(r"\?q=.*standing=candidate"))
    assert_sound(player)
    page.locator("#result_list tbody a").first.click()
    page.wait_for_selector("#solution[data-ready]")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#coming")).to_contain_text("Step 2 of")
    page.get_by_label("Note").fill("Worth a game")
    page.get_by_role("button", name="Approve for the pool").click()
    expect(page.get_by_role("heading", name="In the pool")).to_be_visible()
    assert_sound(player)

    page.get_by_role("link", name="Overview").click()
    expect(page.get_by_role("heading", name="Surveyed deals: par")).to_be_visible()
    assert_sound(player)
