"""Firefox and WebKit, driven by Selenium.

They need `geckodriver` 0.37 or later, `WebKitWebDriver` and `Xvfb` on `PATH`. `$FIREFOX` names the
Firefox, or else `firefox-esr` or `firefox` is used. WebKit here is WebKitGTK, and not Safari.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest
from selenium import webdriver

from tests.browser.other_browsers.visitor import Visitor
from tests.browser.other_browsers.window import Window
from tests.support.needs import missing, program
from tests.support.server import ROOT

WINDOW = (820, 900)


def firefox_program():
    """CI names the oldest Firefox that the site supports. At home, any will do."""
    if named := os.environ.get("FIREFOX"):
        return program(named)
    if os.environ.get("CI"):
        missing("Firefox 102, named in $FIREFOX")
    return shutil.which("firefox-esr") or program("firefox")


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox_program()
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # No spare processes: one tab on one site needs none.
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("fission.autostart", False)
    # `Window` sets the page's size and turns its scripts off from the browser's own side.
    service = webdriver.FirefoxService(
        program("geckodriver"), service_args=["--allow-system-access"]
    )
    with webdriver.Firefox(options, service) as driver:
        if os.environ.get("CI"):
            version = driver.capabilities["browserVersion"].partition(".")[0]
            assert f'"firefox >= {version}"' in (ROOT / "package.json").read_text(encoding="utf-8")
        yield driver


@contextmanager
def webkit(folder):
    path, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    browsers = glob("/usr/lib*/**/webkit2gtk-*/MiniBrowser")  # noqa: PTH207
    options.binary_location = browsers[0] if browsers else missing("WebKit's MiniBrowser")
    options.add_argument("--automation")
    with screen() as display:
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        # With no graphics card, drawing directly costs far less than emulating one.
        drawing = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=os.environ | homes | drawing)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def screen():
    """WebKitGTK has no headless mode. Yields the name of a display of its own."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1600x1200x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    start = {"firefox": firefox, "webkit": webkit}[request.param]
    with start(tmp_path_factory.mktemp("browser")) as running:
        running.set_window_size(*WINDOW)
        yield running


@pytest.fixture
def window(driver):
    """For Firefox only."""
    window = Window(driver)
    yield window
    window.restore()


@pytest.fixture
def visitor(driver, cable):
    """Has no stored games, but keeps the site's files from test to test."""
    yield Visitor(driver, cable)
    cable.mend()
    driver.get(f"{cable.url}/healthz")
    driver.execute_script("localStorage.clear()")
    driver.delete_all_cookies()
