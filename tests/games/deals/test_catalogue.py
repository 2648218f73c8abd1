from collections import Counter
from statistics import mean

import pytest

from games.deals.catalogue import WELCOMING, entries
from games.engine import RULE_SETS, Deal, Position
from games.solver import Level, rate, solve
from tests.support.reference import PAR

ENTRIES = list(entries())
POOLS = {name: [e for e in ENTRIES if e.rules == name and not e.daily] for name in RULE_SETS}


def fresh(entry, playouts):
    deal = Deal.numbered(entry.number)
    return rate(RULE_SETS[entry.rules], deal, playouts=playouts, seed=1).careless


@pytest.mark.parametrize("name", RULE_SETS)
def test_each_pool_is_full(name):
    size = 1000 if name == "king-tut" else 300
    assert Counter(entry.level for entry in POOLS[name]) == dict.fromkeys(Level, size)
    assert sum(entry.careless >= WELCOMING for entry in POOLS[name]) >= 50


def test_there_are_ten_years_of_dailies():
    dailies = Counter((entry.rules, entry.level) for entry in ENTRIES if entry.daily)
    assert dailies.keys() == {("king-tut", level) for level in Level}
    for level, days_a_week in zip(Level, (2, 3, 2), strict=True):
        assert dailies["king-tut", level] >= 523 * days_a_week


def test_no_deal_is_listed_twice():
    assert len({(entry.rules, entry.number) for entry in ENTRIES}) == len(ENTRIES)


def test_pars_agree_with_the_reference():
    known = {(e.rules, e.number): e.par for e in ENTRIES if (e.rules, e.number) in PAR}
    assert len(known) > 500
    assert known.items() <= PAR.items()


def test_a_sample_is_what_the_solver_finds_today():
    for entry in ENTRIES[::400]:
        rules, deal = RULE_SETS[entry.rules], Deal.numbered(entry.number)
        difficulty = rate(rules, deal)
        assert (difficulty.careless, difficulty.level) == (entry.careless, entry.level)
        assert solve(Position.opening(rules, deal), par=True).par == entry.par


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_win_rate_falls_level_by_level_on_fresh_playouts(name):
    easy, medium, hard = (
        [fresh(entry, 200) for entry in [e for e in POOLS[name] if e.level == level][:40]]
        for level in Level
    )
    assert mean(easy) > 1.3 * mean(medium) > 2 * mean(hard)
    assert min(easy) >= 0.1


def test_the_narrowest_welcomes_hold_on_fresh_playouts():
    welcoming = [entry for entry in ENTRIES if entry.careless >= WELCOMING and not entry.daily]
    narrowest = sorted(welcoming, key=lambda entry: entry.careless)[:40]
    assert min(fresh(entry, 4000) for entry in narrowest) >= WELCOMING
