from random import Random
from statistics import fmean

import pytest

from games.deals.grades import HIGHEST, Skill


def after(results, skill=None):
    skill = skill or Skill()
    for result in results:
        skill = skill.after(skill.grade, won=result == "W")
    return skill


@pytest.mark.parametrize(
    ("results", "grade"),
    [("", 1), ("W", 2), ("WWW", 4), ("WWWL", 2), ("LLW", 2), ("W" * 40, HIGHEST)],
)
def test_a_loss_moves_twice_as_far_as_a_win(results, grade):
    assert after(results).grade == grade


def test_a_known_player_moves_slowly():
    known = Skill(points=24, games=20)
    assert [after(results, known).grade for results in ("WW", "WWW", "WWL")] == [5, 6, 5]


def test_a_result_that_was_to_be_expected_moves_nothing():
    skill = after("WWWW")
    assert skill.after(3, won=True) == skill == skill.after(7, won=False)
    assert skill.after(3, won=False).grade < skill.grade < skill.after(7, won=True).grade


@pytest.mark.parametrize("even_at", [3, 6, 9])
def test_players_settle_near_two_wins_in_three(even_at):
    """A model player, whose odds halve with each grade. `benchmarks.levels` plays real deals."""
    chance, late = Random(0), []
    for _ in range(100):
        skill = Skill()
        for game in range(40):
            won = chance.random() < 1 / (1 + 2 ** (skill.grade - even_at))
            skill = skill.after(skill.grade, won=won)
            late += [won] * (game >= 20)
    assert 0.6 < fmean(late) < 0.73
