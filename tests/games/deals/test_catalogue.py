from collections import Counter
from datetime import date
from statistics import mean

import pytest

from games.deals.catalogue import WELCOMING, proven_deals
from games.deals.catalogue.grading import graded
from games.deals.dailies import Kind, level_on, rules_on
from games.deals.grades import GRADES
from games.engine import RULE_SETS, Deal, Position
from games.solver import Level, rate, solve
from games.solver.traps import traps
from stats.daily.dates import span
from stats.daily.models.dailies import PAST_AT_LAUNCH
from tests.support.reference import PAR

PROVEN = list(proven_deals())
DAILIES = [proven for proven in PROVEN if proven.daily]
POOLS = {
    name: [each for each in PROVEN if each.rules == name and not each.daily] for name in RULE_SETS
}


def fresh(proven, playouts):
    deal = Deal.numbered(proven.number)
    return rate(RULE_SETS[proven.rules], deal, playouts=playouts, seed=1).careless


@pytest.mark.parametrize("name", RULE_SETS)
def test_each_pool_is_full(name):
    size = 1000 if name == "king-tut" else 300
    # Careless play wins half the time on only one deal of Giza in 80,000.
    welcoming = 5 if name == "giza" else 50
    assert Counter(proven.level for proven in POOLS[name]) == dict.fromkeys(Level, size)
    assert sum(proven.careless >= WELCOMING for proven in POOLS[name]) >= welcoming


def test_the_aces_of_the_pool_take_some_reaching():
    for proven in POOLS["four-aces"]:
        pyramid = Deal.numbered(proven.number).cards[:28]
        assert any(card.value == 1 for card in pyramid[:21])
        assert proven.par >= 14


@pytest.mark.parametrize(
    ("kind", "years"), [(Kind.PYRAMID, 6), (Kind.KING_TUT, 10), (Kind.SPECIAL, 6)]
)
def test_each_shelf_of_dailies_lasts_its_years_beyond_the_past_at_launch(kind, years):
    first = date(2031, 1, 1)
    days = list(span(first - PAST_AT_LAUNCH, first.replace(year=first.year + years)))
    needed = Counter((rules_on(day, kind).name, level_on(day, kind)) for day in days)
    assert needed <= Counter((proven.rules, proven.level) for proven in DAILIES)


def test_no_two_dailies_are_the_same_cards():
    assert len({proven.number for proven in DAILIES}) == len(DAILIES)


def test_pyramids_dailies_are_mostly_won_by_careless_play_and_can_be_lost():
    gentle = [proven for proven in DAILIES if proven.rules == "relaxed-pyramid"]
    assert all(WELCOMING <= proven.careless < 1 for proven in gentle)
    assert mean(fresh(proven, 200) for proven in gentle[:40]) > 0.65


def test_no_deal_is_listed_twice():
    assert len({(proven.rules, proven.number) for proven in PROVEN}) == len(PROVEN)


def test_pars_agree_with_the_reference():
    known = {
        (each.rules, each.number): each.par for each in PROVEN if (each.rules, each.number) in PAR
    }
    assert len(known) > 500
    assert known.items() <= PAR.items()


def test_a_sample_is_what_the_solver_finds_today():
    for proven in PROVEN[::400]:
        rules, deal = RULE_SETS[proven.rules], Deal.numbered(proven.number)
        difficulty = rate(rules, deal)
        assert (difficulty.careless, difficulty.level) == (proven.careless, proven.level)
        par = solve(Position.opening(rules, deal), par=True).par
        assert par == (proven.par if rules.has_par else 28)


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_win_rate_falls_level_by_level_on_fresh_playouts(name):
    easy, medium, hard = (
        [
            fresh(proven, 200)
            for proven in [each for each in POOLS[name] if each.level == level][:40]
        ]
        for level in Level
    )
    assert mean(easy) > 1.3 * mean(medium) > 2 * mean(hard)
    assert min(easy) >= 0.1


def test_the_narrowest_welcomes_hold_on_fresh_playouts():
    welcoming = [proven for proven in PROVEN if proven.careless >= WELCOMING and not proven.daily]
    narrowest = sorted(welcoming, key=lambda proven: proven.careless)[:40]
    assert min(fresh(proven, 4000) for proven in narrowest) >= WELCOMING


@pytest.mark.parametrize("name", RULE_SETS)
def test_grades_divide_the_levels_and_rise_with_the_traps(name):
    pool = POOLS[name]
    assert graded(pool) == pool
    assert all(proven.grade in GRADES[proven.level] for proven in pool)
    hard = [[each for each in pool if each.grade == grade] for grade in GRADES["hard"]]
    means = [mean(each.traps for each in deals) for deals in hard]
    assert means == sorted(set(means))
    sample = hard[0][0]
    assert traps(Position.opening(RULE_SETS[name], Deal.numbered(sample.number))) == sample.traps


def test_a_deal_that_careless_play_always_wins_has_no_traps():
    sure = next(proven for proven in POOLS["king-tut"] if proven.careless == 1)
    assert traps(Position.opening(RULE_SETS["king-tut"], Deal.numbered(sure.number))) == 0
