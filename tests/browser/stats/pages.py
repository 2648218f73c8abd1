"""The statistics pages, used as a person would."""

import uuid

from playwright.sync_api import expect

SAVES = "/games/"


def begin(player, line):
    return player.open(f"{line.address}?game={uuid.uuid4()}")


def finish(player, line):
    return begin(player, line).hurry(line.log).saved()


def press(player, name, role="button"):
    player.page.get_by_role(role, name=name, exact=True).click()


def shows(player, **figures):
    for name, value in figures.items():
        expect(player.page.locator(f'[data-figure="{name}"]')).to_have_text(str(value))


def unfold(player, title):
    player.page.locator("summary", has_text=title).click()


def says(player, words):
    expect(player.page.locator("main")).to_contain_text(words)


def exported(player):
    return player.context.request.get("/stats/export.json").json()["games"]


def link(first, second):
    first.page.goto("/stats/my-games/")
    press(first, "Show a code")
    code = first.page.locator("#link-code").inner_text()
    second.page.goto("/stats/my-games/")
    press(second, "Enter a code or link", "link")
    second.page.get_by_label("Code or recovery link").fill(code)
    press(second, "Link this device")
    says(second, "Linked.")


def stored(player):
    """The names in local storage."""
    return {
        key.removeprefix("kingtut:") for key in player.page.evaluate("Object.keys(localStorage)")
    }
