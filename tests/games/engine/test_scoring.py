import pytest
from hypothesis import given

from games.engine import Deal, History, Rules, parse_log
from games.engine.triangle import PLACES
from tests.support.lines import PYRAMID_WIN, STRICT_WIN, WIN
from tests.support.strategies import histories, named_rules

BONUS_OF_ROW = (500, 250, 150, 100, 75, 50, 25)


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
    ],
)
def test_known_scores(line, log, points):
    assert score(line, log) == points


@given(histories(named_rules))
def test_five_for_each_removal_that_stands_and_a_bonus_for_each_empty_row(history):
    held = {row for card, (row, _) in zip(history.position.pyramid, PLACES, strict=True) if card}
    bonuses = sum(bonus for row, bonus in enumerate(BONUS_OF_ROW) if row not in held)
    assert history.position.score == 5 * sum(bool(move.cards) for move in history.moves) + bonuses
