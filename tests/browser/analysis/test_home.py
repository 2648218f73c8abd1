import re

from playwright.sync_api import expect

from tests.browser.analysis.test_admin import assert_sound
from tests.support.player import PASSWORD

SET_UP = f"""
import logging
from django.contrib.auth.models import User
from tests.games.analysis.making import game, row

User.objects.create_superuser("host", password="{PASSWORD}")
game(row(80_000_001, verdict="unknown", effort=5))
logging.getLogger("games.example").error("A" * 200, exc_info=ValueError("B" * 200))
"""


def test_logging_in_on_a_phone_leads_to_a_deal_that_needs_a_look(new_player, server):
    server.manage("shell", "--command", SET_UP)
    player = new_player(viewport={"width": 320, "height": 640})
    page = player.page
    page.goto("/admin/")
    page.get_by_label("Username").fill("host")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text(re.compile("needs? you"))
    page.locator("#health summary").first.click()
    page.get_by_text("As a table").click()
    assert_sound(player)
    page.get_by_role("link", name="King Tut, deal 80000001").click()
    expect(page.get_by_role("button", name="Solve again")).to_be_visible()
