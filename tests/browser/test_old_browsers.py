"""Below the floor a notice says what is needed. At or above it, nobody sees or hears it."""

import pytest
from playwright.sync_api import expect


def with_an_unknown_unit(route):
    response = route.fetch()
    route.fulfill(response=response, body=response.text().replace("dvh", "unknown"))


@pytest.mark.parametrize("address", ["/", "/rules/"])
def test_the_notice_shows_only_where_the_styles_cannot_work(new_player, address):
    page = new_player(java_script_enabled=False, first_visit=True).page
    notice = page.get_by_text("Safari 15.4, Chrome 109 or Firefox 102")
    page.goto(address)
    expect(notice).to_have_css("display", "none")
    page.route("**/*.css", with_an_unknown_unit)
    page.goto(address)
    expect(notice).to_be_in_viewport()
