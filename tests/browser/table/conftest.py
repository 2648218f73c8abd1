from itertools import count

import pytest

from games.engine import RULE_SETS, Deal, History, format_log
from tests.support.lines import Line


@pytest.fixture(scope="session")
def cover_pair():
    """A game of Pyramid, and a cover pair that can be taken next."""
    for number in count(1):
        history = History.replay(RULE_SETS["pyramid"], Deal.numbered(number))
        for move in history.position.removals():
            position = history.position.after(move)
            for pair in filter(None, map(position.cover_pair, filter(None, position.pyramid))):
                return Line("pyramid", str(number), format_log([move])), str(pair)
    raise AssertionError
