import pytest
from hypothesis import given

from games.engine import Deal, History, Rules, parse_log
from tests.support.lines import GIZA_WIN, PYRAMID_WIN, STRICT_WIN, TRIANGLE_WIN, WIN
from tests.support.strategies import histories, named_rules

BONUSES = (25, 50, 75, 100, 150, 250, 500)


def score(line, log):
    return History.replay(
        Rules.named(line.rules), Deal.parse(line.deal), parse_log(log)
    ).position.score


@pytest.mark.parametrize(
    ("line", "log", "points"),
    [
        (WIN, "", 0),
        (WIN, "Kh", 5),
        (WIN, "Kh 2h+Jc draw", 10),
        (WIN, "Kh 2h+Jc undo", 5),
        (WIN, WIN.log, 1240),
        (PYRAMID_WIN, PYRAMID_WIN.log, 1240),
        (STRICT_WIN, STRICT_WIN.log, 1290),
        (GIZA_WIN, GIZA_WIN.log, 1290),
        (TRIANGLE_WIN, TRIANGLE_WIN.log, 1290),
    ],
)
def test_known_scores(line, log, points):
    assert score(line, log) == points


@given(histories(named_rules))
def test_five_for_each_removal_that_stands_and_a_bonus_for_each_empty_row(history):
    # The pyramid or the triangle is dealt last, and its rows are cleared from the last.
    cards, bonuses = list(history.position.pyramid), 0
    for length, bonus in zip(reversed(history.rules.layout.rows), BONUSES, strict=False):
        bonuses += 0 if any(cards[-length:]) else bonus
        del cards[-length:]
    assert history.position.score == 5 * sum(bool(move.cards) for move in history.moves) + bonuses
