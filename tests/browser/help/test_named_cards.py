"""Each card that a sentence names is an element with `data-names`."""

from playwright.sync_api import expect

from tests.browser.help.steps import review_dead_end
from tests.support.lines import WIN


def named(player, selector):
    return player.page.locator(f"{selector} [data-names]").evaluate_all(
        "(all) => all.map((card) => [card.dataset.names, card.textContent])"
    )


def test_the_line_of_words_draws_its_cards_and_names_them(player):
    player.open(WIN.address).card("Kd").dispatch_event("click")
    expect(player.words).to_contain_text("The king of diamonds is still covered by the")
    assert named(player, "#say-text")[0] == ["Kd", "The king of diamonds"]
    expect(player.words.locator("[data-names] .chip")).to_have_count(3)


def test_the_review_draws_its_cards(player):
    review_dead_end(player)
    expect(player.page.locator("#review-text [data-names] .chip").first).to_be_visible()
