"""A large import's panel follows the worker, wherever the player looks for it."""

from contextlib import contextmanager

from playwright.sync_api import expect

from stats.personal.importing.reading import BATCH_GAMES
from tests.browser.stats.pages import press, says, shows
from tests.stats.personal.files import GOOD, TASKS, file_of, query, short_games

GAMES = BATCH_GAMES + 1
FILE = file_of(*short_games(GAMES - 1), GOOD | {"id": f"{GAMES:032}", "log": "hint Kh"})
NAME = "<b>mine & yours.json"
ADDED = f"{GAMES} games were added."


@contextmanager
def imports_held(server):
    """Meanwhile no import's task is due, so the worker leaves them alone."""
    postpone = f"UPDATE {TASKS} SET run_after = '9000-01-01' WHERE task_path LIKE '%import_step'"
    query(server, f"CREATE TRIGGER hold AFTER INSERT ON {TASKS} BEGIN {postpone}; END")
    try:
        yield
    finally:
        query(server, "DROP TRIGGER hold")
        query(server, f"UPDATE {TASKS} SET run_after = '2020-01-01' WHERE run_after = '9000-01-01'")


def choose(player, text):
    player.page.goto("/stats/import/")
    file = {"name": NAME, "mimeType": "text/json", "buffer": text.encode()}
    player.page.get_by_label("Your file").set_input_files(file)


def bar(player):
    return player.page.get_by_role("progressbar", name=f"Import of {NAME}")


def test_the_statistics_follow_an_import_that_was_left(player, server):
    page = player.page
    with imports_held(server):
        choose(player, FILE)
        press(player, "Import")
        says(player, "Checked 0 of")
        page.reload()
        expect(bar(player)).to_be_visible()
        assert player.accessibility_faults() == []
        press(player, "Stats", "link")
        says(player, "No games yet")
        page.get_by_text("Stop importing").focus()
    expect(page.get_by_role("status").filter(has_text=ADDED)).to_be_visible()
    expect(page.get_by_role("button", name="Dismiss")).to_be_focused()
    shows(player, played=GAMES)
    page.wait_for_function("() => localStorage['kingtut:helped:king-tut'] === '28'")
    press(player, "Dismiss")
    expect(page.locator(".import")).to_have_count(0)


def test_stopping_takes_two_taps(player, server):
    with imports_held(server):
        choose(player, FILE)
        press(player, "Import")
        says(player, "Checked 0 of")
        expect(player.page.get_by_role("button", name="Dismiss")).to_be_hidden()
        player.page.get_by_text("Stop importing").press("Enter")
        press(player, "Yes, stop")
        says(player, "The import was stopped, and nothing was imported.")


def test_without_javascript_the_page_follows_by_itself(new_player, server):
    player = new_player(java_script_enabled=False)
    with imports_held(server):
        choose(player, FILE)
        press(player, "Import")
        expect(bar(player)).to_have_attribute("value", "0")
    says(player, ADDED)


def test_a_double_tap_sends_a_file_once(player):
    choose(player, file_of(GOOD))
    taps = """(form) => [1, 2]
        .map(() => new Event("submit", { cancelable: true }))
        .map((tap) => form.dispatchEvent(tap))"""
    assert player.page.locator("form[enctype]").evaluate(taps) == [True, False]
