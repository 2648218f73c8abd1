"""Verdicts, solutions and par, held against the reference data and the server's solver."""

import pytest
from hypothesis import given, settings

from games.engine import RULE_SETS, Deal, Position, Rules
from games.engine.rules import Goal
from games.solver import solve
from scripts.export_rules import in_javascript
from tests.js.solver.games import game, winnable, winnable_deals, with_moves
from tests.support.reference import PAR, POSITIONS, WINNABLE, WITH_PARS, WITH_VERDICTS
from tests.support.strategies import DIAMOND, FIVE_ROWS, histories, named_rules


@pytest.mark.parametrize("rules", WITH_VERDICTS)
def test_verdicts_match_the_reference(ask, rules):
    for deal in range(1, 13):
        expected = "winnable" if WINNABLE[rules, deal] else "unwinnable"
        assert ask("verdict", game(rules, deal)) == expected, deal


@settings(max_examples=50)
@given(histories(named_rules, longest=45))
def test_verdicts_agree_with_the_servers(ask, history):
    assert ask("verdict", history) == ("winnable" if winnable(history.position) else "unwinnable")


def test_a_dead_end_is_unwinnable(ask):
    stuck = [row for row in POSITIONS if row["status"] == "stuck"]
    verdicts = {ask("verdict", game(row["rules"], row["deal"], row["line"])) for row in stuck}
    assert verdicts == {"unwinnable"}


@pytest.mark.parametrize("rules", WITH_PARS)
def test_par_matches_the_reference_and_a_solution_wins_in_the_servers_engine(ask, rules):
    [deal] = winnable_deals(rules, 1)
    history = game(rules, deal)
    assert ask("par", history) == PAR[rules, deal]
    assert with_moves(history, ask("solution", history)["line"]).position.won


@pytest.mark.parametrize(
    "rules",
    [
        *map(RULE_SETS.get, ["giza", "triangle", "four-aces", "tuts-tomb-1990"]),
        Rules(1, 1, name="five-rows", layout=FIVE_ROWS),
        Rules(3, 0, cover_pairs=True, name="five-rows-by-three", layout=FIVE_ROWS),
        Rules(3, 2, open_stock=True, name="diamond", layout=DIAMOND, goal=Goal.ACES),
    ],
    ids=lambda rules: rules.name,
)
def test_par_agrees_with_the_servers_under_any_layout_and_goal(driver, rules):
    pars = [solve(Position.opening(rules, Deal.numbered(n)), par=True).par for n in range(3, 9)]
    assert any(pars)
    assert driver("parsUnder", in_javascript(rules), list(range(3, 9))) == pars


def test_a_lost_deal_has_no_par_and_no_solution(ask):
    lost = game("pyramid-1-pass", 1)
    assert (ask("par", lost), ask("solution", lost)) == (None, "none")


def test_a_spent_budget_claims_nothing(driver, ask):
    driver("forget")
    assert ask("verdict", game("king-tut", 1), positions=5) == "unknown"
    assert ask("solution", game("king-tut", 1), positions=5) == "unknown"
    assert ask("verdict", game("pyramid", 1), positions=100) == "winnable"
    assert ask("par", game("pyramid", 1), positions=100) is None


def test_a_full_memo_forgets_but_never_misremembers(driver):
    found = driver("overfill", 6, 1000)
    assert all(value in (0, key) for key, value in enumerate(found, start=1))
    assert 60 <= sum(map(bool, found)) <= 68
