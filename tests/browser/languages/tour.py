"""A walk through the pages and states that a player meets. It relies on no word of any language."""

from games.deals.dailies import Kind
from tests.browser.journey.steps import clear
from tests.js.solver.games import eager
from tests.stats.daily.planting import line_on, the_long_way
from tests.stats.daily.site import TODAY
from tests.support.lines import DEAD_END, WIN

RANKS = "A2345"


def _enter(player, name, text):
    with player.page.expect_navigation():
        player.page.locator(f"input[name={name}]").first.fill(text)
        player.page.keyboard.press("Enter")


def _the_journey(player):
    for number in range(1, 11):
        clear(player, f"1-{number}")
    yield "treasure"
    player.open("/journey/2-1/")
    yield "chamber"
    player.open_dialog("idea")
    yield "idea"
    player.open("/journey/3-5/")
    yield "closed chamber"
    player.open("/journey/")
    player.page.locator("main details").evaluate_all(
        "(all) => all.forEach((each) => each.open = true)"
    )
    yield "map"


def the_table(player):
    """Yields the name of each state, while the page is in it."""
    page = player.page
    player.open("/")
    yield "first visit"
    page.locator("#lesson-offer").click()
    page.wait_for_selector("[data-hint]")
    yield "lesson"
    yield from _the_journey(player)
    player.open(DEAD_END.address)
    page.locator("#more > summary").click()
    yield "menu"
    page.keyboard.press("Escape")
    for dialog in ("chooser", "deal", "settings"):
        player.open_dialog(dialog)
        yield dialog
        page.keyboard.press("Escape")
    player.open_dialog("settings")
    page.locator("#settings summary").click()
    page.locator("[data-opens=keys]").scroll_into_view_if_needed()
    yield "comfort"
    player.open_dialog("keys")
    yield "keys"
    player.open(DEAD_END.address).hurry(["Kd", "draw"]).saved().tap("9s")
    yield "refusal"
    page.locator("#lens-toggle").click()
    player.hurry(DEAD_END.moves[2:7]).press("hint")
    page.wait_for_selector("[data-hint]")
    yield "hint and lens"
    page.locator("#lens-toggle").click()
    player.hurry(DEAD_END.moves[7:]).saved()
    yield "dead end"
    player.press("why")
    page.wait_for_selector("#review[data-judgement]")
    yield "review"
    page.locator("#review-more").click()
    yield "why"
    for _ in range(2):
        page.keyboard.press("Escape")
    player.press("new")
    page.wait_for_selector("#way-back")
    yield "way back"
    page.locator("#guide-offer").click()
    player.open("/play/king-tut/4/").hurry(eager("king-tut", 4).moves)
    page.wait_for_selector("[data-caught]")
    yield "catch"
    player.hurry(["redo", "why"])
    page.wait_for_selector(".threes")
    yield "threes"
    player.open(WIN.address).hurry(["draw"]).press("pause")
    yield "paused"
    player.press("pause")
    player.hurry(["undo", *the_long_way(WIN).split()]).saved()
    page.wait_for_selector("[data-traps]")
    yield "win"
    player.open("/puzzles/")
    yield "puzzle"


def with_others(player, friend):
    page = player.page
    page.goto("/circles/")
    yield "circles"
    _enter(player, "name", "1")
    _enter(player, "nickname", "Zoë")
    circle = page.url
    player.open("/daily/")
    yield "daily"
    player.hurry(the_long_way(line_on(TODAY))).saved()
    page.wait_for_selector("#panels > *")
    yield "daily won"
    for kind in (Kind.PYRAMID, Kind.SPECIAL):
        player.open(f"/daily/{kind}/")
        yield f"daily {kind}"
        page.goto("/today/")
        yield f"today before {kind}"
        player.open(f"/daily/{kind}/").hurry(line_on(TODAY, kind).log).saved()
    page.wait_for_selector("#honour")
    yield "crown"
    page.goto("/circles/")
    yield "friends"
    with page.expect_navigation():
        page.locator("[name=game]").click()
    _enter(player, "nickname", "Zoë")
    yield "challenge"
    friend.page.goto(circle)
    _enter(friend, "nickname", "Ãñá Ḿáŕĝúéŕíţé")
    page.goto(circle)
    page.wait_for_selector("#connection[data-state=live]", state="attached")
    yield "circle"
    page.goto("/daily/rankings/")
    page.wait_for_selector("#connection[data-state=live]", state="attached")
    yield "rankings"


def the_pages(player):
    page = player.page
    for address in (
        "/stats/",
        "/stats/history/",
        "/stats/import/",
        "/stats/link/",
        "/stats/erase/",
        "/stats/my-games/",
        "/rules/",
        "/rules/relaxed-pyramid/",
        "/rules/tips/",
        "/games/",
        "/nowhere/",
    ):
        page.goto(address)
        yield address
    page.goto("/stats/")
    for fold in page.locator(".further > summary").all():
        fold.click()
    yield "statistics unfolded"
    page.goto("/stats/recovery/")
    page.locator("main .primary").click()
    page.wait_for_selector("[data-recovery-link]")
    yield "recovery link"
    page.goto("/stats/recovery/")
    yield "replacing it"
    page.goto("/solver/")
    page.wait_for_selector("#entry[data-ready]")
    page.keyboard.type(RANKS)
    yield "pad"
    page.goto(f"/solver/{DEAD_END.rules}/{DEAD_END.deal}/?step=6")
    page.wait_for_selector("#solution[data-ready]", timeout=60_000)
    yield "solution"


def tour(player, friend):
    yield from the_table(player)
    yield from with_others(player, friend)
    yield from the_pages(player)
