from playwright.sync_api import expect

from tests.games.analysis.making import PAR, WINNABLE, cards_of
from tests.support.server import PATIENCE

COMPILING_MS = 1000 * PATIENCE


def await_win(page):
    expect(page.get_by_role("link", name="Show the solution")).to_be_visible(timeout=COMPILING_MS)
    expect(page.get_by_role("heading", level=1)).to_have_text("It can be won")


def test_a_player_asks_steps_through_the_win_and_plays_with_help(new_player):
    player = new_player(viewport={"width": 320, "height": 568})
    page = player.page
    page.goto("/solver/")
    page.get_by_label("Deal number").fill("twelve")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“twelve” is not a number")
    assert player.accessibility_faults() == []
    page.get_by_label("Deal number").fill(str(WINNABLE))
    page.keyboard.press("Enter")
    await_win(page)
    assert page.evaluate("localStorage.getItem('kingtut:helped:king-tut')") is None

    page.get_by_role("link", name="Show the solution").click()
    page.wait_for_selector("#solution[data-ready]")
    page.get_by_text(f"All {PAR} moves").click()
    line = page.locator("#moves button").evaluate_all("(all) => all.map((b) => b.dataset.move)")
    page.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    player.expect(log=" ".join(line[:2]))
    pair = next(at for at, move in enumerate(line) if "+" in move and at > 2)
    page.locator("#moves button").nth(pair).click()
    expect(page.locator("#coming")).to_contain_text(f"Move {pair + 1} of {PAR}: Pair the")
    hinted = page.locator("[data-hint]").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    assert sorted(hinted) == sorted(line[pair].split("+"))
    assert player.accessibility_faults() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_label("Moves made").fill(str(PAR - 2))
    page.get_by_role("button", name="Play by itself").click()
    player.expect(status="won")
    expect(page.locator("#step-play")).to_have_attribute("aria-pressed", "false")

    page.get_by_role("link", name="Play this deal").click()
    player.ready().hurry(line[:1]).expect(deal=str(WINNABLE), log=f"hint {line[0]}")


def test_an_uploaded_deck_is_solved_and_stepped_through_without_javascript(new_player):
    player = new_player(java_script_enabled=False)
    page = player.page
    page.goto("/solver/")
    page.get_by_label("Rules", exact=True).select_option("king-tut-draw-1")
    deck = {"name": "deck.txt", "mimeType": "text/plain", "buffer": cards_of(2).encode("utf-16")}
    page.get_by_label("upload").set_input_files(deck)
    page.get_by_role("button", name="Solve these cards").click()
    await_win(page)
    page.get_by_role("link", name="Show the solution").click()
    first = page.locator("#moves button").first.get_attribute("data-move")
    page.get_by_role("button", name="Next").click()
    player.expect(rules="king-tut-draw-1", log=first)
    page.get_by_role("button", name="Back").click()
    player.expect(log="")
