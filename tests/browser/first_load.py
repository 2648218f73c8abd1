"""What a first visit fetches before a move can be made, and the budgets for it."""

from typing import Any

from playwright.sync_api import Page

MOST_REQUESTS = 8
MOST_KILOBYTES = 60
"""Compressed, in any language."""
MOST_KILOBYTES_IN_ENGLISH = 50

NOTE_WHEN_PLAYABLE = """
new MutationObserver(() => (window.playableAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
_FETCHED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .filter((entry) => entry.startTime <= playableAt)
  .map((entry) => [entry.name, entry.encodedBodySize])"""


def fetched_before_playable(page: Page) -> list[Any]:
    """Each address with its size in bytes, on a page that was opened with `NOTE_WHEN_PLAYABLE`."""
    return sorted(page.evaluate(_FETCHED), key=lambda entry: -entry[1])
