from pathlib import Path

import pytest

from tests.support.node import node_module


@pytest.fixture(scope="package")
def node():
    with node_module(Path(__file__).with_name("devices.js")) as call:
        yield call


@pytest.fixture
def js(node):
    """Calls devices.js, with one tab loaded: `a1`, on device `a`."""
    node("reset")
    node("load", "a1")
    return node
