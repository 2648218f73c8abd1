"""Firefox and WebKit, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest
from selenium import webdriver

from tests.browser.cable import cable_to
from tests.browser.other_browsers.visitor import Visitor
from tests.support.needs import missing, program

WINDOW = (820, 900)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    path, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    browsers = glob("/usr/lib*/**/webkit2gtk-*/MiniBrowser")  # noqa: PTH207
    options.binary_location = browsers[0] if browsers else missing("WebKit's MiniBrowser")
    options.add_argument("--automation")
    with screen() as display:
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        service = webdriver.WebKitGTKService(path, env=os.environ | homes | {"DISPLAY": display})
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


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        running.set_window_size(*WINDOW)
        yield running


@pytest.fixture
def visitor(driver, server):
    """Each cable has a port of its own, so each test starts with empty storage."""
    with cable_to(server) as cable:
        yield Visitor(driver, cable)
        driver.get("about:blank")
