from pathlib import Path

import pytest

from tests.support.node import node_module


@pytest.fixture(scope="module")
def js():
    with node_module(Path(__file__).with_name("puzzles.js")) as call:
        yield call
