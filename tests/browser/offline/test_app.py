"""Installing the site as an app."""

from playwright.sync_api import expect

OFFER = """() => dispatchEvent(Object.assign(
  new Event("beforeinstallprompt", { cancelable: true }),
  { prompt: () => (window.asked = true) },
))"""


def install_control(player):
    player.from_menu("Settings")
    return player.page.get_by_role("button", name="Install the app")


def test_install_is_offered_in_settings_only_while_the_browser_offers_it(player):
    control = install_control(player.open())
    expect(control).to_have_count(0)
    banner_allowed = player.page.evaluate(OFFER)
    assert not banner_allowed
    control.click()
    assert player.page.evaluate("window.asked")
    expect(control).to_have_count(0)
    expect(player.page.locator("#settings").get_by_role("button", name="Done")).to_be_focused()


def test_on_an_iphone_the_control_says_how(new_player):
    player = new_player(has_touch=True, is_mobile=True)
    player.page.add_init_script("navigator.standalone = false")
    install_control(player.open()).click()
    expect(player.page.locator("#settings-result")).to_contain_text("Add to Home Screen")


def test_the_manifest_is_sound_and_the_frame_follows_the_table(player):
    theme = player.open().page.locator("meta[name=theme-color]")
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    player.choose(colour="malachite")
    expect(theme).to_have_attribute("content", "#06221b")
    player.page.goto("/rules/")
    expect(theme).to_have_attribute("content", "#06221b")
