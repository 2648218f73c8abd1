"""Plays the table through its public markup, as a person would."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.needs import missing

PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# What the browser and htmx log when a test cuts the network or provokes a refusal on purpose.
NETWORK_NOISE = re.compile(r"Failed to load resource|^htmx:|WebSocket connection")
WATCH_CORRECTIONS = """addEventListener("board:confirmed", ({ detail }) => {
  if (detail.length) console.error(`The server corrected the board: ${detail}`);
})"""


class Player:
    def __init__(self, context, scripted=True, faults=None):
        self.context, self.scripted = context, scripted
        self.faults = [] if faults is None else faults
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(WATCH_CORRECTIONS)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)
        self.board = self.page.locator("#board")
        self.words = self.page.locator("#say-text")

    def _note(self, message):
        if message.type == "error" and not NETWORK_NOISE.search(message.text):
            self.faults.append(message.text)

    def second_tab(self):
        return Player(self.context, self.scripted, self.faults)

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

    def card(self, card):
        return self.page.locator(f'#board [data-card="{card}"]')

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def tap(self, card):
        """Aims at the rank, which shows even on a covered card."""
        self.card(card).click(position={"x": 12, "y": 12})

    def play(self, log):
        """Plays each action of a log (a string or a list) by tapping."""
        for action in map(str, log.split() if isinstance(log, str) else log):
            if action in ("draw", "recycle"):
                self.control("stock").click()
            elif action in ("undo", "redo", "hint"):
                self.control(action).click()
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

    def choose(self, **settings):
        """Sets preferences, such as `colour="onyx", lens=True`, in the dialog."""
        self.page.get_by_role("link", name="Settings").click()
        for name, value in settings.items():
            if isinstance(value, bool):
                self.page.locator(f"#settings [name={name}]").set_checked(value)
            else:
                self.page.locator(f'#settings [name={name}][value="{value}"]').check()
        self.page.locator("#settings").get_by_role("button", name="Done").click()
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
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Describing and sending back all that passed would take longer than the checks do.
        # Preloading copies style sheets into the page, which the site's policy refuses, and late.
        options = {"runOnly": only, "resultTypes": ["violations"], "preload": False}
        broken = self.page.evaluate("async (how) => (await axe.run(how)).violations", options)
        return [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in broken
            for node in rule["nodes"]
        ]
