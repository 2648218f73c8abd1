"""What a visit to the table costs: bytes, layout shift, and the wait on a connection that hangs."""

from argparse import ArgumentParser

from playwright.sync_api import Page

from benchmarks.crowd import fresh_server
from benchmarks.phone import phone, report, visit
from tests.browser.cable import Cable, cable_to, hang
from tests.browser.first_load import (
    MOST_KILOBYTES_IN_ENGLISH,
    MOST_REQUESTS,
    NOTE_WHEN_PLAYABLE,
    fetched_before_playable,
)

WATCH = """
window.shift = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
"""
SETTLING_MS = 1000


def shift_of(page: Page) -> float:
    page.wait_for_timeout(SETTLING_MS)
    return float(page.evaluate("shift"))


def first_visit(page: Page, cable: Cable, listing: bool) -> list[bool]:
    addresses: list[str] = []
    page.context.on("request", lambda request: addresses.append(request.url))
    visit(page, "/")
    shift = shift_of(page)
    early = fetched_before_playable(page)
    if listing:
        for name, size in early:
            print(f"{size:8,} {name.removeprefix(cable.url)}")
    weight = sum(size for _, size in early) / 1000
    foreign = sum(not address.startswith(cable.url) for address in addresses)
    return [
        report("Requests before playable", len(early), MOST_REQUESTS),
        report("Compressed bytes before playable", weight, MOST_KILOBYTES_IN_ENGLISH, "kB"),
        report("Requests to third parties", foreign, 0),
        report("Layout shift, first visit", shift, 0),
    ]


def repeat_visit(page: Page, cable: Cable) -> list[bool]:
    page.tap("[data-action=stock]")
    page.wait_for_selector("#saving[data-state=saved]", state="attached")
    cable.seen.clear()
    visit(page, "/")
    shift = shift_of(page)
    fetched = sum(path.startswith("/static/") for _, path in cable.seen)
    return [
        report("Layout shift, repeat visit", shift, 0),
        report("Static files fetched, repeat visit", fetched, 0),
    ]


def hanging_visits(page: Page, cable: Cable, count: int) -> list[bool]:
    waits, shifts = [], []
    for _ in range(count):
        cable.spoil(hang)
        # A new game is the slowest to open, as it waits for the pool too.
        visit(page, "/play/pyramid/")
        waits.append(page.evaluate("playableAt"))
        shifts.append(shift_of(page))
        cable.mend()
        page.goto("/rules/")
        page.evaluate("localStorage.clear()")
    return [
        report("Layout shift, from the cache", max(shifts), 0),
        report(f"Playable on a hanging line, worst of {count}", max(waits), 2000, "ms"),
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5, help="on the connection that hangs")
    parser.add_argument("--list", action="store_true", help="show the size of each file")
    options = parser.parse_args()
    with (
        fresh_server(postgres=False) as server,
        cable_to(server) as cable,
        phone(cable.url) as page,
    ):
        page.add_init_script(WATCH + NOTE_WHEN_PLAYABLE)
        met = first_visit(page, cable, options.list) + repeat_visit(page, cable)
        met += hanging_visits(page, cable, options.visits)
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
