"""Lends the tests their browsers, and takes back those that can be wiped and used again.

A table is about a hundred files, and a tab that has them already opens it for a third of the CPU.
So a wiped browser keeps those files, in its cache or its service worker, and nothing else.
"""

from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field

from playwright.sync_api import Page

PHONE = {"width": 390, "height": 760}
DEFAULTS = {
    "reduced_motion": "reduce",
    "service_workers": "block",
    "timezone_id": "UTC",
}
REUSABLE_OPTIONS = {"has_touch", "is_mobile", "java_script_enabled", "service_workers"}
# A last save on leaving could be answered after the wipe, and bring the cookie back.
LEAVE_SILENTLY = "() => { window.fetch = () => new Promise(() => {}) }"
CLOCK_IS_FAKE = "'__pwClock' in globalThis"


@dataclass
class Tab:
    """The first tab of a browser. Only a tab of the same `kind` can take its place."""

    page: Page
    kind: tuple | None
    has_clock: bool
    scripts: ExitStack = field(default_factory=ExitStack)


class Browsers:
    def __init__(self, chromium):
        self.chromium = chromium
        self.spare = defaultdict(list)

    def lend(self, url, first_visit=False, now=None, viewport=PHONE, **options):
        """A browser with no cookies and no storage. `options` go to Playwright's `new_context`.

        With `now`, its clock starts at that time. With `first_visit` its cache is empty too, and
        it is never lent again. A test that alters a static file needs that, or the file lingers.
        """
        has_clock = now is not None
        reusable = not first_visit and options.keys() <= REUSABLE_OPTIONS
        kind = (url, has_clock, *sorted(options.items())) if reusable else None
        if self.spare[kind]:
            tab = self.spare[kind].pop()
            tab.page.set_viewport_size(viewport)
        else:
            context = self.chromium.new_context(
                base_url=url, viewport=viewport, **DEFAULTS | options
            )
            tab = Tab(context.new_page(), kind, has_clock)
            _remember_scripts(tab)
        if has_clock:
            tab.page.clock.set_system_time(now)
        return tab

    def take_back(self, tab):
        if tab.kind and not tab.page.is_closed() and _wipe(tab):
            self.spare[tab.kind].append(tab)
        else:
            tab.page.context.close()


def _remember_scripts(tab):
    add = tab.page.add_init_script
    tab.page.add_init_script = lambda script: tab.scripts.enter_context(add(script))


def _wipe(tab):
    """Undoes what a test can do to a browser. Returns whether that was possible."""
    page = tab.page
    context = page.context
    if tab.has_clock:
        page.clock.resume()
    elif page.evaluate(CLOCK_IS_FAKE):
        # Playwright cannot take its clock out again.
        return False
    for each in context.pages:
        each.evaluate(LEAVE_SILENTLY)
        if each != page:
            each.close()
    tab.scripts.close()
    page.unroute_all()
    context.unroute_all()
    context.set_offline(False)
    context.clear_permissions()
    page.emulate_media(reduced_motion=DEFAULTS["reduced_motion"])
    # A page of the same site keeps the tab in its process, where the files are.
    page.goto("/healthz")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    context.clear_cookies()
    return True
