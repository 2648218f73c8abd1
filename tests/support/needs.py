"""What a test needs from the machine. Its absence is a skip at home and a failure in CI."""

import os
import shutil

import pytest


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI must provide {what}", pytrace=False)
    pytest.skip(f"NOT TESTED: this machine has no {what}")


def program(name):
    return shutil.which(name) or missing(name)
