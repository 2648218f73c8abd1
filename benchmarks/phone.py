"""A phone-sized Chromium, for the benchmarks of the page."""

import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium

PATIENCE_MS = 120_000


def chromium_path() -> str:
    if path := chromium.find():
        return path
    raise SystemExit("This needs Chromium on PATH.")


@contextmanager
def phone(url: str) -> Iterator[Page]:
    """A browser that has never seen the site."""
    arguments = ["--disable-background-networking"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(), args=arguments) as browser,
    ):
        context = browser.new_context(
            base_url=url,
            viewport={"width": 390, "height": 760},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
        )
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def visit(page: Page, address: str) -> None:
    """Returns once the whole table has loaded and the site is kept for offline use."""
    page.goto(address)
    page.wait_for_selector("html[data-loaded]", state="attached")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")


def report(name: str, value: float, budget: float, unit: str = "", least: bool = False) -> bool:
    """Prints a figure beside its budget, and returns whether it keeps to it."""
    met = value >= budget if least else value <= budget
    limit = f"at {'least' if least else 'most'} {budget:g}"
    print(f"{name:44} {value:8.4g} {unit:3} {limit:14} {'ok' if met else 'MISSED'}")
    return met


def report_waits(name: str, waits: list[float], median_ms: float, slowest_ms: float) -> bool:
    """Reports the median and the 99th percentile, each beside its budget."""
    slowest = statistics.quantiles(waits, n=100, method="inclusive")[-1]
    usual = report(f"{name}, median", statistics.median(waits), median_ms, "ms")
    return report(f"{name}, 99th percentile", slowest, slowest_ms, "ms") and usual
