"""Safari takes `Intl.ListFormat` from the system, and macOS Catalina has none."""

from playwright.sync_api import expect

from tests.support.lines import WIN


def test_hints_speech_and_puzzles_have_their_words(player):
    player.page.add_init_script("delete Intl.ListFormat")
    player.open(WIN.address).hurry("Kh hint")
    spoken = player.page.locator("#announcer")
    expect(spoken).to_contain_text("Take the 2 of hearts and the jack of clubs.")
    player.open("/puzzles/").hurry("hint")
    expect(player.page.locator("[data-hint]").first).to_be_visible()
