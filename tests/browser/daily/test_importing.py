from playwright.sync_api import expect

from tests.stats.daily.planting import line_on
from tests.stats.daily.site import TODAY

LINE = line_on(TODAY)


def test_the_table_warns_of_an_imported_game_and_a_restart_is_ranked(arrive):
    old, new = arrive(), arrive()
    old.open("/daily/").hurry(LINE.first(2)).saved()
    export = old.page.request.get("/stats/export.json").body()
    new.page.goto("/stats/import/")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": export}
    new.page.get_by_label("Import an export").set_input_files(file)
    new.page.get_by_role("button", name="Import", exact=True).click()
    expect(new.page.get_by_text("1 game was added")).to_be_visible()

    new.open("/daily/").expect(log=LINE.first(2))
    words = new.page.locator("#say-text")
    expect(words).to_contain_text("This game was imported, so it is not ranked")
    new.page.get_by_role("button", name="Restart").click()
    new.expect(log="")
    new.hurry(LINE.log).saved()
    expect(new.page.locator("#daily-standing")).to_contain_text("Among everyone")
