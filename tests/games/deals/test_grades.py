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
    known = Skill(points=24, games=20, peak=5)
    assert [after(results, known).grade for results in ("WW", "WWW", "WWL")] == [5, 6, 5]


def test_a_result_that_was_to_be_expected_moves_nothing():
    skill = after("WWWW")
    assert skill.after(3, won=True) == skill == skill.after(7, won=False)
    assert skill.after(3, won=False).grade < skill.grade < skill.after(7, won=True).grade


@pytest.mark.parametrize("off_by", [-1, 0, 1])
@pytest.mark.parametrize("seed", range(5))
def test_every_loss_counts_on_a_deal_that_was_dealt_for_the_player(seed, off_by):
    """New deals before the loss that it ends has counted, and may miss the grade by one."""
    chance, skill = Random(seed), after("W" * 6)
    dealt_by = skill
    for _ in range(40):
        won = chance.random() < 0.6
        before, skill = skill, skill.after(dealt_by.grade + off_by, won=won)
        assert won or skill.games == before.games + 1
        dealt_by = skill if won else before


def test_a_run_of_losses_on_far_harder_deals_moves_nothing():
    skill = after("WWWWL")
    assert skill.after(7, won=False) == skill


@pytest.mark.parametrize("even_at", [3, 6, 9])
def test_players_settle_near_two_wins_in_three(even_at):
    """A model player, whose odds halve with each grade. `benchmarks.levels` plays real deals."""
    chance, late = Random(0), []
    for _ in range(100):
        skill = dealt_by = Skill()
        for game in range(40):
            won = chance.random() < 1 / (1 + 2 ** (dealt_by.grade - even_at))
            before, skill = skill, skill.after(dealt_by.grade, won=won)
            dealt_by = skill if won else before
            late += [won] * (game >= 20)
    assert 0.6 < fmean(late) < 0.73
