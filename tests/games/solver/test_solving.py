import random
import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import given, settings

from games.engine import KING_TUT, RULE_SETS, Deal, History, IllegalMoveError, Move, Position, Rules
from games.engine.layouts import Layout
from games.solver import DEFAULT_BUDGET, Budget, Solution, Verdict, native, solve
from games.solver.native.running import SearchResult
from tests.games.solver.endgames import endgames, late_position, unpruned_par
from tests.support.reference import PAR, WINNABLE, WITH_PARS, WITH_VERDICTS

PYRAMID = RULE_SETS["pyramid"]


def opening(number, rules=KING_TUT):
    return Position.opening(rules, Deal.numbered(number))


def wins(position, moves):
    for move in moves:
        position = position.after(move)
    return position.won


@pytest.mark.parametrize("name", WITH_VERDICTS)
def test_every_reference_verdict(name):
    for number in range(1, 201):
        solution = solve(opening(number, RULE_SETS[name]))
        assert solution.verdict == ("winnable" if WINNABLE[name, number] else "unwinnable"), number
        assert len(solution.moves) >= PAR.get((name, number), 0)
        assert solution.par is None


@pytest.mark.parametrize("name", WITH_PARS)
def test_a_sample_of_reference_pars(name):
    for number in range(8, 201, 20):
        position = opening(number, RULE_SETS[name])
        solution = solve(position, par=True)
        assert solution.par == (PAR[name, number] or None), number
        assert len(solution.moves) == PAR[name, number]
        assert wins(position, solution.moves) == bool(PAR[name, number])


@given(endgames)
@settings(max_examples=500)
def test_pruning_changes_no_answer(position):
    par = unpruned_par(position)
    assert solve(position).verdict == ("unwinnable" if par is None else "winnable")
    assert solve(position, par=True).par == par


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_pruning_changes_no_answer_late_in_real_games(rules):
    chance = random.Random(rules.name)
    for _ in range(12):
        position = late_position(rules, chance)
        assert solve(position, par=True).par == unpruned_par(position)


def test_a_stock_of_more_than_31_cards_is_searched_to_its_end():
    rules = Rules(1, 1, layout=Layout(rows=(1,)))
    for number in range(1, 60):
        position = opening(number, rules)
        position = replace(position, waste=position.stock[:35], stock=position.stock[35:])
        assert solve(position, par=True).par == unpruned_par(position), number


@pytest.mark.parametrize("name", ["king-tut", "strict-pyramid", "four-aces"])
def test_par_falls_by_one_along_a_shortest_line(name):
    position = opening(1, RULE_SETS[name])
    line = solve(position, par=True).moves
    for played, move in enumerate(line, start=1):
        position = position.after(move)
        assert solve(position, par=True).par == len(line) - played


def test_a_won_position_needs_no_moves():
    won = History.replay(KING_TUT, Deal.numbered(1), solve(opening(1)).moves).position
    solution = solve(won, par=True)
    assert (solution.verdict, solution.moves, solution.par) == (Verdict.WINNABLE, (), 0)


@pytest.mark.parametrize("passes", [28, 29, 33, 10**30])
def test_very_many_passes_are_as_good_as_no_limit(passes):
    assert solve(opening(8, replace(KING_TUT, passes=passes)), par=True).par == PAR["king-tut", 8]


@pytest.mark.parametrize("positions", [1, 2, 30])
def test_a_spent_budget_gives_no_verdict(positions):
    solution = solve(opening(1), budget=Budget(positions))
    assert solution == Solution(Verdict.UNKNOWN, effort=solution.effort)
    assert 0 < solution.effort <= positions


@pytest.mark.parametrize("spare", [0, 1, 500])
def test_a_win_stands_when_par_is_out_of_reach(spare):
    position = opening(1, PYRAMID)
    budget = Budget(solve(position).effort + spare)
    solution = solve(position, par=True, budget=budget)
    assert (solution.verdict, solution.par) == (Verdict.WINNABLE, None)
    assert wins(position, solution.moves)
    assert solution.effort <= budget.positions


def test_memory_is_a_limit_of_its_own():
    position = opening(7, PYRAMID)
    assert solve(position, par=True).par == PAR["pyramid", 7]
    tracemalloc.start()
    try:
        solution = solve(position, par=True, budget=Budget(megabytes=2))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert solution.par is None
    assert 2**20 < peak <= 2 * 2**20


def test_a_budget_can_be_scaled_but_not_emptied():
    assert DEFAULT_BUDGET.times(2) == Budget(32_000_000, 1024)
    with pytest.raises(ValueError, match="at least one"):
        Budget(megabytes=0)


@pytest.mark.parametrize(
    ("removal", "error"), [("As+Qh", AssertionError), ("Kc", IllegalMoveError)]
)
def test_a_false_line_is_never_reported(monkeypatch, removal, error):
    outcome = SearchResult([(0, Move.parse(removal))], True, 1)
    monkeypatch.setattr(native, "search", lambda *args, **options: outcome)
    with pytest.raises(error):
        solve(opening(1))
