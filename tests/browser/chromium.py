"""Finds a Chromium. Run as a module, it installs Playwright's if there is none."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

# The headless shell costs half the CPU of the full browser.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


@cache
def find() -> str | None:
    for name in (*NAMES, MAC_CHROME):
        if path := shutil.which(name):
            return path
    # In a process of its own, because one thread can run only one Playwright.
    answer = subprocess.run([sys.executable, "-c", ASK_PLAYWRIGHT], capture_output=True, text=True)
    path = answer.stdout.strip()
    return path if Path(path).is_file() else None


if __name__ == "__main__" and not find():
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(install).returncode:
        sys.exit("No Chromium could be installed, so the browser tests will be SKIPPED.")
