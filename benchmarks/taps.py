"""What a tap costs on a slow phone with a slow connection, beside a bare page in the same run.

Tap to paint runs from the finger's lifting to the end of the next frame's work on the main thread.
Main-thread time is all that the thread does from one tap to the next, saving included.
"""

import statistics
from argparse import ArgumentParser
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import CDPSession, Page

from benchmarks.crowd import fresh_server
from benchmarks.phone import phone, report, visit
from tests.browser.stored_games import keep_a_history
from tests.support.lines import WIN

BARE = Path(__file__).with_name("bare.html")
BETWEEN_TAPS_MS = 300
# Event Timing would do this, but it rounds to 8 ms and omits anything under 16 ms. An urgent task
# that is posted in a frame runs as soon as the frame is done, before any that waited for the paint.
WATCH = """
window.waits = [];
addEventListener("pointerup", ({ timeStamp }) => {
  const note = () => waits.push(performance.now() - timeStamp);
  const afterFrame = () => scheduler.postTask(note, { priority: "user-blocking" });
  addEventListener("click", () => requestAnimationFrame(afterFrame), { once: true });
}, true);
"""
CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
WORK = ("TaskDuration", "ScriptDuration", "RecalcStyleDuration", "LayoutDuration")


@dataclass
class Taps:
    hold_ms: int = 0
    waits: list[float] = field(default_factory=list)
    work_ms: dict[str, float] = field(default_factory=lambda: dict.fromkeys(WORK, 0.0))

    def figures(self) -> dict[str, float]:
        return {
            "Tap to paint, median": statistics.median(self.waits),
            "Tap to paint, 95th percentile": statistics.quantiles(self.waits, n=20)[-1],
            **{name: total / len(self.waits) for name, total in self.work_ms.items()},
        }


def targets_of(move: str) -> list[str]:
    if move in ("draw", "recycle"):
        return ["[data-action=stock]"]
    return [f'#board [data-card="{card}"]' for card in move.split("+")]


def work_so_far(tools: CDPSession) -> dict[str, float]:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return {each["name"]: 1000 * each["value"] for each in metrics if each["name"] in WORK}


def tap(page: Page, tools: CDPSession, point: list[float], hold_ms: int) -> None:
    if not hold_ms:
        page.touchscreen.tap(*point)
        return
    finger = {"x": point[0], "y": point[1]}
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(hold_ms)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap_through(page: Page, tools: CDPSession, targets: list[str], taps: Taps) -> None:
    for target in targets:
        point = page.evaluate(CENTRE, target)
        before = work_so_far(tools)
        tap(page, tools, point, taps.hold_ms)
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        for name, total in work_so_far(tools).items():
            taps.work_ms[name] += total - before[name]
    waits = page.evaluate("waits")
    assert len(waits) == len(targets), "A tap was lost"
    taps.waits += waits


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU")
    parser.add_argument("--hold", type=int, default=0, help="the finger down for so many ms")
    parser.add_argument("--guide", action="store_true", help="compare the guide on with it off")
    options = parser.parse_args()
    targets = [target for move in WIN.moves for target in targets_of(move)]
    table, guided, bare = (Taps(options.hold) for _ in range(3))
    with fresh_server(postgres=False) as server, phone(server.url) as page:
        page.add_init_script(WATCH)
        visit(page, WIN.address)
        keep_a_history(page)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        tools.send("Network.enable")
        line = {"offline": False, "latency": 500, "downloadThroughput": -1, "uploadThroughput": -1}
        tools.send("Network.emulateNetworkConditions", line)
        slowed = {"rate": options.slowdown}

        def win(taps: Taps, guide: str) -> None:
            visit(page, WIN.address)
            page.evaluate("(state) => (document.documentElement.dataset.prefGuide = state)", guide)
            tools.send("Emulation.setCPUThrottlingRate", slowed)
            tap_through(page, tools, targets, taps)
            assert page.get_attribute("#board", "data-status") == "won"
            page.wait_for_selector("#saving[data-state=saved]", state="attached")

        for _ in range(options.games):
            win(table, "off")
            if options.guide:
                win(guided, "on")
                continue
            page.goto(BARE.as_uri())
            tools.send("Emulation.setCPUThrottlingRate", slowed)
            tap_through(page, tools, [f"#card-{card}" for card in range(len(targets))], bare)
    if options.guide:
        for name, ms in guided.figures().items():
            print(f"{name:32} {ms:6.1f} ms, and {table.figures()[name]:6.1f} ms with the guide off")
        return
    ours, least = table.figures(), bare.figures()
    for name in ours:
        print(f"{name:32} {ours[name]:6.1f} ms, and {least[name]:6.1f} ms on the bare page")
    budgets = {"Tap to paint, median": 1.8, "Tap to paint, 95th percentile": 1.8, "TaskDuration": 2}
    met = [report(name, ours[name] / least[name], most, "×") for name, most in budgets.items()]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
