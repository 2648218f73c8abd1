import random
import re

import pytest
from playwright.sync_api import expect

from games.deals.setups import Setup
from games.engine import RULE_SETS, Deal
from tests.games.analysis.making import PAR, WINNABLE, cards_of
from tests.support.positions import EXAMPLE_CODE, half_played, ranks_of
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
    page.get_by_text(re.compile(r"All \d+ steps")).click()
    line = page.locator("#moves button").evaluate_all("(all) => all.map((b) => b.dataset.move)")
    assert len(" ".join(line).split()) == PAR > len(line)
    page.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    player.expect(log=" ".join(line[:2]))
    pair = next(at for at, move in enumerate(line) if "+" in move and at > 2)
    page.locator("#moves button").nth(pair).click()
    page.wait_for_url(f"**/?step={len(' '.join(line[:pair]).split())}#solution")
    page.reload()
    page.wait_for_selector("#solution[data-ready]")
    expect(page.locator("#coming")).to_contain_text(f"Step {pair + 1} of {len(line)} Pair the")
    hinted = page.locator("[data-hint]").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    assert sorted(hinted) == sorted(line[pair].split("+"))
    assert player.accessibility_faults() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_label("Steps taken").fill(str(len(line) - 2))
    page.get_by_role("button", name="Play by itself").click()
    player.expect(status="won")
    expect(page.locator("#step-play")).to_have_attribute("aria-pressed", "false")

    page.get_by_role("link", name="Play this deal").click()
    first = line[0].split()[0]
    player.ready().hurry([first]).expect(deal=str(WINNABLE), log=f"hint {first}")
    page.locator("[data-opens=deal]").click()
    page.get_by_role("link", name="Open this deal in the solver").click()
    page.wait_for_url(f"**/solver/king-tut/{WINNABLE}/")


def test_a_deal_is_tapped_in_and_corrected_through_a_reload(new_player):
    player = new_player(
        viewport={"width": 320, "height": 568}, permissions=["clipboard-read", "clipboard-write"]
    )
    page, ranks = player.page, [card[0] for card in cards_of(WINNABLE).split()]

    def tap(some):
        """Playwright's own clicks wait for frames, which fifty times over is slow."""
        page.evaluate(
            "(all) => all.map((r) => document.querySelector(`[data-rank='${r}']`).click())",
            some,
        )

    page.goto("/solver/")
    page.wait_for_selector("#entry[data-ready]")
    page.get_by_label("Rules", exact=True).select_option(label="Microsoft Solitaire Collection")
    tap([ranks[1], *ranks[1:30]])
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator("#entry-says")).to_contain_text("Stock, card 3: tap its rank, or “End")
    page.goto("/solver/")
    expect(page.get_by_label("Rules", exact=True)).to_have_value("relaxed-pyramid")
    page.get_by_role("button", name="Row 1, card 1").click()
    page.locator(f"[data-rank='{ranks[0]}']").click()
    page.get_by_role("button", name="Clear").click()
    page.get_by_role("button", name="Undo").click()
    tap(ranks[30:51])
    expect(page.locator("#entry-says")).to_contain_text("The last card must be")
    assert player.accessibility_faults() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_role("button", name="Solve", exact=True).click()
    await_win(page)
    assert list(page.locator("#board").get_attribute("data-deal")[::2]) == ranks
    page.get_by_role("link", name="Show the solution").click()
    page.get_by_text(re.compile(r"All \d+ steps")).click()
    page.get_by_role("button", name="Copy the list").click()
    expect(page.locator("#moves-copied")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    said = page.locator("#moves button").all_inner_texts()
    assert copied.pop(0) == "Microsoft Solitaire Collection · Custom deal"
    assert copied == [f"{number}. {words}" for number, words in enumerate(said, start=1)]
    page.get_by_role("link", name="Play this deal").click()
    player.ready()
    expect(page.locator("[data-text=promise]")).to_contain_text("Winnable")


def test_half_played_boards_are_tapped_in_on_a_phone_as_the_pad_asks(new_player):
    page = new_player(viewport={"width": 360, "height": 640}, has_touch=True).page
    chance, says = random.Random(3), page.locator("#entry-says")

    def tap(selector):
        """Where it shows, with no scrolling: a key that is hidden or covered is missed."""
        box = page.locator(selector).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def enter(cards):
        for mark in ranks_of(cards):
            tap("#entry-gone" if mark == "-" else f"[data-rank='{mark}']")

    for number, name in enumerate(("relaxed-pyramid", "king-tut", "triangle", "giza"), start=1):
        game = half_played(RULE_SETS[name], Deal.numbered(number), chance)
        page.goto(f"/solver/?rules={name}&clear")
        page.wait_for_selector("#entry[data-ready]")
        enter(game.pyramid)
        passes = min(game.pass_number, 3)
        if game.rules.has_stock:
            for pile in ("stock", "waste"):
                expect(says).to_contain_text(f"Now the {pile}")
                enter(getattr(game, pile))
                tap("#entry-end")
            expect(says).to_contain_text("How often has the waste been turned over")
            tap(f"[data-pass='{passes}']")
        tap("#entry-solve")
        page.wait_for_url(f"**/solver/{name}/*.{passes}/")
        solved = Setup.parse(page.url.split("/")[-2], game.rules.layout)
        for pile in ("pyramid", "stock", "waste"):
            assert ranks_of(getattr(solved, pile)) == ranks_of(getattr(game, pile))


@pytest.mark.main_path
def test_a_game_under_way_is_typed_and_played_out_for_its_score(new_player):
    player = new_player()
    page = player.page
    page.goto("/solver/?rules=relaxed-pyramid&goal=score")
    page.wait_for_selector("#entry[data-ready]")
    # The list of rules would take the K for "King Tut".
    page.get_by_label("Rules", exact=True).focus()
    page.keyboard.type("k")
    page.keyboard.press("Backspace")
    page.keyboard.type("9 4 13 -58" + "-" * 22 + "4 11 10\n985\n2")
    expect(page.locator("#entry-says")).to_have_text(
        "Next to be drawn: 4. Top of the waste: 5. Pass 2."
    )
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator("#entry-says")).to_contain_text("0 × 2 and 1 × jack")
    page.get_by_role("button", name="Stock, card 3: 10").focus()
    page.keyboard.press("Enter")
    page.keyboard.type("2")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/relaxed-pyramid/{EXAMPLE_CODE}/?goal=score")
    expect(page.get_by_role("heading", level=1)).to_have_text(
        "Best score: 1,290", timeout=COMPILING_MS
    )
    page.get_by_role("link", name="Show the solution").click()
    page.wait_for_selector("#solution[data-ready]")
    page.get_by_label("Steps taken").press("End")
    player.expect(status="won", score="1290")
    assert page.evaluate("localStorage.getItem('kingtut:helped:relaxed-pyramid')") is None


def test_an_uploaded_deck_is_solved_and_stepped_through_without_javascript(new_player):
    player = new_player(java_script_enabled=False)
    page = player.page
    page.goto("/solver/")
    page.get_by_label("Rules", exact=True).select_option("king-tut-draw-1")
    deck = {"name": "deck.txt", "mimeType": "text/plain", "buffer": cards_of(2).encode("utf-16")}
    page.get_by_text("Paste or upload").click()
    page.get_by_label("upload").set_input_files(deck)
    page.get_by_role("button", name="Solve this file").click()
    page.get_by_role("button", name="Show the solution").click(timeout=COMPILING_MS)
    first = page.locator("#moves button").first.get_attribute("data-move")
    page.get_by_role("button", name="Next").click()
    player.expect(rules="king-tut-draw-1", log=first)
    page.get_by_role("button", name="Back").click()
    player.expect(log="")
    page.get_by_role("link", name="Play this deal").click()
    player.play("draw").expect(log="hint draw")
