"""Plays the table through its public markup, as a person would."""

import re
from contextlib import nullcontext
from pathlib import Path

from playwright.sync_api import expect

from games.players.preferences import SETTINGS
from tests.support.needs import missing
from tests.support.server import wait_until

PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Nothing behind a modal dialog can be pressed, but axe would measure what the dialog half covers.
RUN_AXE = """async (how) =>
  (await axe.run(document.querySelector("dialog:modal") ?? document, how)).violations"""
SET_COLOUR = "(colour) => { document.documentElement.dataset.prefColour = colour }"
# What the browser and htmx log when a test cuts the network or provokes a refusal on purpose.
NETWORK_NOISE = re.compile(r"Failed to load resource|^htmx:|WebSocket connection")
WATCH_CORRECTIONS = """addEventListener("board:confirmed", ({ detail }) => {
  if (detail.length) console.error(`The server corrected the board: ${detail}`);
})"""
NEXT_LAYOUT = """() => new Promise((done) => {
  new ResizeObserver((_, observer) => done(observer.disconnect())).observe(document.body);
})"""
# Aims at a card's rank, which shows even on a covered card, and at the middle of anything else.
AIM = """(selector) => {
  const target = document.querySelector(selector);
  if (!target || target.matches(":disabled, [aria-disabled=true]")) return null;
  if (target.getAnimations().some((each) => each instanceof CSSTransition)) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const point = target.dataset.card ? [left + 12, top + 12] : [left + width / 2, top + height / 2];
  return target.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class Player:
    def __init__(self, page, scripted=True, faults=None):
        self.page = page
        self.context = page.context
        self.scripted = scripted
        self.faults = [] if faults is None else faults
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(WATCH_CORRECTIONS)
        self.page.on("pageerror", self._note_error)
        self.page.on("console", self._note_message)
        self.board = self.page.locator("#board")
        self.words = self.page.locator("#say-text")

    def stop_watching(self):
        self.page.remove_listener("pageerror", self._note_error)
        self.page.remove_listener("console", self._note_message)

    def _note_error(self, error):
        self.faults.append(error.stack)

    def _note_message(self, message):
        if message.type == "error" and not NETWORK_NOISE.search(message.text):
            self.faults.append(message.text)

    def second_tab(self):
        return Player(self.context.new_page(), self.scripted, self.faults)

    def open(self, address="/"):
        """Goes to a table, and waits until all of it has loaded."""
        self.page.goto(address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        if self.scripted:
            self.page.wait_for_selector("html[data-loaded]", state="attached")
        return self

    def resize(self, width, height):
        """Waits for the next frame's layout, in which the table measures its felt."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(NEXT_LAYOUT)

    def stop_clock(self):
        """For a player who was given a `now`. No time then passes between two taps."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 60"))
        return self

    def card(self, card):
        return self.page.locator(f'#board [data-card="{card}"]')

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def tap(self, card):
        self._click(f'#board [data-card="{card}"]')

    def press(self, action):
        self._click(f'[data-action="{action}"]')

    def _click(self, selector):
        """A real click, once the target is still and on top. Playwright's costs twice as much."""
        point = wait_until(lambda: self.page.evaluate(AIM, selector), f"a clear view of {selector}")
        with nullcontext() if self.scripted else self.page.expect_navigation():
            self.page.mouse.click(*point)

    def play(self, log):
        """Plays each action of a log (a string or a list) by tapping."""
        for action in map(str, log.split() if isinstance(log, str) else log):
            if action in ("draw", "recycle"):
                self.press("stock")
            elif action in ("undo", "redo", "hint"):
                self.press(action)
            else:
                for card in action.split("+"):
                    self.tap(card)
        return self

    def hurry(self, log):
        """Like `play`, at once and from inside the page: for getting to where a test begins."""
        self.page.evaluate(
            """(log) => log.flatMap((action) => action.split("+")).forEach((part) => {
              const name = { draw: "stock", recycle: "stock" }[part] ?? part;
              document.querySelector(`[data-card="${name}"], [data-action="${name}"]`).click();
            })""",
            list(map(str, log.split() if isinstance(log, str) else log)),
        )
        return self

    def from_menu(self, name):
        """Follows a link in the top bar's menu."""
        self.page.wait_for_load_state()
        self.page.locator("#more > summary").click()
        self.page.locator("#more").get_by_role("link", name=name).click()

    def open_dialog(self, name):
        if name == "settings":
            self.page.locator("#more > summary").click()
        self.page.locator(f"[data-opens={name}]").first.click()

    def choose(self, lens=None, deals=None, rules=None, **settings):
        """Sets preferences, such as `colour="onyx", large=True`, each where a player would."""
        if lens is not None:
            self.page.get_by_role("button", name="Stock lens", pressed=not lens).click()
        if settings:
            self.open_dialog("settings")
            self.page.locator("#settings details").evaluate("(more) => (more.open = true)")
            for name, value in settings.items():
                if isinstance(value, bool):
                    self.page.locator(f"#settings [name={name}]").set_checked(value)
                else:
                    self.page.locator(f'#settings [name={name}][value="{value}"]').check()
            self.page.locator("#settings").get_by_role("button", name="Done").click()
        if deals or rules:
            self.page.get_by_role("link", name="Choose a game").click()
        if deals:
            self.page.locator(f"#chooser [value={deals}]").check()
        if rules:
            self.page.locator("#more-games").evaluate("(more) => (more.open = true)")
            self.page.locator(f"#chooser [data-option={rules}]").click()
            expect(self.page.locator("#chooser")).to_be_hidden()
        elif deals:
            self.page.locator("#chooser").get_by_role("button", name="Done").click()
        return self

    def data(self, name):
        return self.board.get_attribute(f"data-{name}")

    def expect(self, **data):
        """Waits for attributes of the board, such as `status="won"`."""
        for name, value in data.items():
            expect(self.board).to_have_attribute(f"data-{name}", value)
        return self

    def saved(self):
        """Waits until the server has acknowledged every game."""
        expect(self.page.locator("#saving")).to_have_attribute("data-state", "saved")
        return self

    def accessibility_faults(self, only=AXE_RULES):
        """What axe finds on the page as it stands. `only` names its tags or its rules."""
        if not AXE.exists():
            missing("axe-core (run `npm ci`)")
        if not self.page.evaluate("'axe' in window"):
            # Unlike `page.evaluate`, this lets the browser keep axe compiled from page to page.
            session = self.context.new_cdp_session(self.page)
            session.send("Runtime.evaluate", {"expression": AXE.read_text(encoding="utf-8")})
            session.detach()
        # Describing and sending back all that passed would take longer than the checks do.
        # Preloading copies style sheets into the page, which the site's policy refuses, and late.
        options = {"runOnly": only, "resultTypes": ["violations"], "preload": False}
        broken = self.page.evaluate(RUN_AXE, options)
        return [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in broken
            for node in rule["nodes"]
        ]

    def faults_by_colour(self):
        """Every rule on the page as it stands, then those that colour can break on each table."""
        found = {"as it stands": self.accessibility_faults()}
        first = self.page.locator("html").get_attribute("data-pref-colour")
        for colour, _ in SETTINGS["colour"].choices:
            if colour != first:
                self.page.evaluate(SET_COLOUR, colour)
                found[colour] = self.accessibility_faults(COLOUR_RULES)
        return {colour: faults for colour, faults in found.items() if faults}
