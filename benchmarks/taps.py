"""From a finger on a card to the next frame, on a slow phone with a slow connection.

The browser's Event Timing does the measuring. It rounds to 8 ms and omits anything under 16 ms,
so such a tap counts as 16.
"""

import statistics
from argparse import ArgumentParser

from playwright.sync_api import Page

from benchmarks.crowd import fresh_server
from benchmarks.phone import phone, report, visit
from tests.support.lines import WIN

FLOOR_MS = 16
BETWEEN_TAPS_MS = 300
WATCH = """
window.taps = {};
new PerformanceObserver((list) => {
  for (const { interactionId: id, duration } of list.getEntries()) {
    if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
  }
}).observe({ type: "event", durationThreshold: 16 });
"""
KEEP_A_HISTORY = """(log) => {
  const key = Object.keys(localStorage).find((key) => key.startsWith("kingtut:game:"));
  const game = { ...JSON.parse(localStorage[key]), log, status: "won", touchedAt: 1 };
  for (let count = 0; count < 100; count++) {
    const id = crypto.randomUUID();
    localStorage[`kingtut:game:${id}`] = JSON.stringify({ ...game, id });
  }
}"""
CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def targets_of(move: str) -> list[str]:
    if move in ("draw", "recycle"):
        return ["[data-action=stock]"]
    return [f'#board [data-card="{card}"]' for card in move.split("+")]


def time_a_game(page: Page) -> list[float]:
    visit(page, WIN.address)
    targets = [target for move in WIN.moves for target in targets_of(move)]
    for target in targets:
        page.touchscreen.tap(*page.evaluate(CENTRE, target))
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        page.evaluate("""Promise.allSettled(document.getAnimations()
          .filter((each) => each instanceof CSSTransition).map((each) => each.finished))""")
    assert page.get_attribute("#board", "data-status") == "won", "A tap was lost"
    page.wait_for_selector("#saving[data-state=saved]", state="attached")
    slow: list[float] = page.evaluate("Object.values(taps)")
    return slow + [FLOOR_MS] * (len(targets) - len(slow))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU")
    options = parser.parse_args()
    with fresh_server(postgres=False) as server, phone(server.url) as page:
        page.add_init_script(WATCH)
        visit(page, WIN.address)
        # A regular player's storage is as full as pruning lets it be.
        page.evaluate(KEEP_A_HISTORY, WIN.log)
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
        tools.send("Network.enable")
        line = {"offline": False, "latency": 500, "downloadThroughput": -1, "uploadThroughput": -1}
        tools.send("Network.emulateNetworkConditions", line)
        times = [time for _ in range(options.games) for time in time_a_game(page)]
    print(f"{len(times)} taps: median {statistics.median(times):g} ms, worst {max(times):g} ms")
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    raise SystemExit(not report("Tap to paint, 95th percentile", slow, 50, "ms"))


if __name__ == "__main__":
    main()
