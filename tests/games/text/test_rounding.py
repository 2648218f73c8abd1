from collections import Counter

import pytest

from games.analysis.templatetags.analysis import percent
from games.deals.proportions import Share
from games.management.reports import summary
from games.solver import Verdict
from games.text.rounding import percentage


def test_every_half_of_a_tenth_of_a_percent_rounds_up():
    for tenths in range(1000):
        shown = f"{(tenths + 1) // 10}.{(tenths + 1) % 10}%"
        assert percentage((2 * tenths + 1) / 2000) == shown


@pytest.mark.parametrize(("share", "shown"), [(0, "0.0%"), (1e-17, "0.0%"), (0.06249, "6.2%")])
def test_less_than_a_half_rounds_down(share, shown):
    assert percentage(share) == shown


def test_one_in_sixteen_is_the_same_wherever_it_is_shown():
    verdicts = Counter({Verdict.WINNABLE: 1, Verdict.UNWINNABLE: 15})
    for words in (percent(1 / 16), str(Share(1, 16)), summary(verdicts)):
        assert "6.3%" in words
