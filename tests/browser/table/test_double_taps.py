"""A double tap on any control, in any state of the table, acts once, unless it is meant to repeat.

The page's clock stands still, so a second tap is always in time, and the page has always finished
with the first. That is the worst case, and on the way it shows what a single tap gives.
"""

import json
import re
from datetime import UTC, datetime, time
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.help.steps import button, review_dead_end
from tests.browser.table.pointers import point_on
from tests.stats.daily.planting import line_on
from tests.stats.daily.site import TODAY, planted_site
from tests.stats.personal.browsers import SECOND_WIN
from tests.support.lines import DEAD_END, WIN

IN_THE_PAGE = Path(__file__).with_name("double-taps.js").read_text(encoding="utf-8")
NOON = datetime.combine(TODAY, time(12), UTC)
CARDS = re.compile(r"card-..|stock")
REPEATING = re.compile(r".* do (undo|redo)|review-(back|on|step)|deal-(number|link)")


class State(NamedTuple):
    ready: str
    """Something that shows in this state."""
    clicks: tuple[str, ...] = ()
    deal: str | None = WIN.deal
    within: str = "body"


def playing(log, *then):
    parts = re.sub("draw|recycle", "stock", log).replace("+", " ").split()
    return *(f"#{part}" if part == "stock" else f"#card-{part}" for part in parts), *then


def tool(action):
    return f"[data-action={action}]"


REVIEW = playing(DEAD_END.log, "[data-action=why]")
SETTINGS = "[data-opens=settings]"
STATES = {
    "welcome": State("#lesson-offer", within="#say"),
    "fresh": State("#stock"),
    "playing": State("#stock", playing(WIN.first(6), tool("undo"), tool("undo"))),
    "way back": State(tool("back"), playing("draw", tool("restart"))),
    "paused": State("#veil", playing("draw", tool("pause"))),
    "a pair from a dead end": State("#stock", playing(DEAD_END.log)[:-1], DEAD_END.deal, "#board"),
    "dead end": State("#outcome", playing(DEAD_END.log), DEAD_END.deal),
    "offer": State("#say button", playing(DEAD_END.log, tool("hint")), DEAD_END.deal),
    "review": State("#review", REVIEW, DEAD_END.deal),
    "why": State("#review", (*REVIEW, "#review-more"), DEAD_END.deal),
    "solution": State("#review", (*REVIEW, "#review-show"), DEAD_END.deal),
    "a pair from a win": State("#stock", playing(WIN.log)[:-1], within="#board"),
    "won": State("#outcome[data-traps]", playing(WIN.log)),
    "trap": State("#review-main", playing(SECOND_WIN.log, "#credit button"), SECOND_WIN.deal),
    "deal": State("#deal", ("[data-opens=deal]",), within="#deal"),
    "keys": State("#keys", (SETTINGS, "[data-opens=keys]"), within="#keys"),
    "menu": State(".menu", ("#more > summary",), None, ".menu"),
    "settings": State("#settings", (SETTINGS,), None, "#settings"),
    "chooser": State("#chooser", ("[data-opens=chooser]",), None, "#chooser"),
}
CONSENT = State("#consent", (tool("hint"),), None, "#consent")
DAILY_WON = State("#next-daily", playing(line_on(TODAY).log), line_on(TODAY).deal)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with planted_site(tmp_path_factory.mktemp("dailies")) as running:
        yield running


def ask(player, function, argument):
    """JSON text crosses to the page and back for much less than Playwright's own encoding."""
    call = f"doubleTaps.{function}({json.dumps(argument)})"
    return json.loads(player.page.evaluate(f"async () => JSON.stringify(await {call} ?? null)"))


def lay(player, state):
    ask(player, "lay", state._asdict())


def lay_daily_win(player, state):
    """Nothing on the page leads back to the daily, and its standing comes from the server."""
    player.page.clock.resume()
    lay(player.open("/daily/"), state)
    player.saved().stop_clock()


def faults_in(player, state, lay=lay):
    lay(player, state)
    names = ask(player, "names", state.within)
    assert names
    for name in names:
        point = ask(player, "aimAt", name)
        if not point:
            lay(player, state)
            point = ask(player, "aimAt", name)
        assert point, f"{name} has gone"
        results = []
        for _ in range(2):
            player.page.touchscreen.tap(*point)
            results.append(ask(player, "result", point))
        if fault := fault_of(name, *results):
            yield f"{name}: {fault}"


def fault_of(name, once, twice):
    if once["pressed"] != [name]:
        return f"the first tap pressed {once['pressed']}"
    under, second = once["under"] or "", twice["pressed"][1:]
    if CARDS.fullmatch(name) and second and CARDS.fullmatch(second[0]):
        return None
    if all(map(CARDS.fullmatch, [name, under])) or (REPEATING.fullmatch(name) and under == name):
        return None if second == [name] else "the second tap was lost"
    return {key: (once[key], twice[key]) for key in once if once[key] != twice[key]}


@pytest.mark.parametrize(("width", "height"), [(390, 760), (320, 568), (844, 390)])
def test_every_control_in_every_state(new_player, width, height):
    def arrive(address):
        player = new_player(now=NOON, has_touch=True, viewport={"width": width, "height": height})
        player.page.add_init_script(IN_THE_PAGE)
        return player.open(address).stop_clock()

    player = arrive(WIN.address)
    found = {name: list(faults_in(player, state)) for name, state in STATES.items()}
    player = arrive("/daily/")
    found["consent"] = list(faults_in(player, CONSENT))
    found["daily won"] = list(faults_in(player, DAILY_WON, lay_daily_win))
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_a_tap_that_is_later_or_elsewhere_is_no_repeat(new_player):
    player = new_player(now=NOON, has_touch=True).open(WIN.address).stop_clock()
    page, veil = player.page, player.page.locator("#veil")
    x, y = point_on(player.control("pause"), across=0.1, down=0.5)
    page.touchscreen.tap(x, y)
    page.clock.run_for(300)
    page.touchscreen.tap(x + 20, y)
    expect(veil).to_be_visible()
    page.clock.run_for(450)
    page.touchscreen.tap(x, y)
    expect(veil).to_be_hidden()
    page.touchscreen.tap(x + 40, y)
    expect(veil).to_be_visible()


def test_a_mouse_repeats_only_by_a_double_click_or_on_what_has_come_under_it(new_player):
    player = new_player(now=NOON).open(WIN.address).stop_clock()
    mouse, veil = player.page.mouse, player.page.locator("#veil")
    player.control("pause").dblclick()
    expect(veil).to_be_visible()
    player.control("pause").click()
    expect(veil).to_be_hidden()
    player.control("stock").dblclick()
    player.expect(log="draw draw")

    point = point_on(button(review_dead_end(player), "Play on from here"), down=0.5)
    mouse.click(*point)
    retry = player.data("game"), player.data("log")
    mouse.click(*point)
    assert (player.data("game"), player.data("log")) == retry
