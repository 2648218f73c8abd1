from pathlib import Path

import pytest

from tests.support.node import node_module


@pytest.fixture(scope="session")
def words():
    with node_module(Path(__file__).with_name("driver.js")) as call:
        yield call
