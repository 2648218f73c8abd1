"""The puzzles that ship, and which one comes next."""

import json
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache
from io import StringIO
from statistics import fmean

import pytest
from django.core.management import call_command

from games.deals.catalogue import proven_deals
from games.engine import Status
from games.puzzles import building, ladders
from games.puzzles.codes import start_of
from games.solver import Verdict, solve
from games.solver.difficulty import careless_share
from games.solver.traps import traps
from tests.support.lines import DEAD_END, WIN

RUNGS = ladders.rungs()
SMALL = {"king-tut": [["k1"], ["k2"]], "pyramid": [["p1"]]}
NOTHING = {"results": [], "losses": []}


def test_the_ladders_are_full_and_give_away_no_game():
    assert Counter(rung.rules for rung in RUNGS.values()) == {"king-tut": 1000, "pyramid": 300}
    deals = {tuple(code.rsplit("-", 2)[:2]) for code in RUNGS}
    assert len(deals) == len(RUNGS)
    assert not deals & {(deal.rules, str(deal.number)) for deal in proven_deals()}


@pytest.mark.slow
def test_every_puzzle_is_late_can_be_won_and_beats_careless_play_on_fresh_playouts():
    for code in RUNGS:
        position = start_of(code).position
        assert position.cleared >= 14, code
        assert solve(position).verdict is Verdict.WINNABLE, code
        assert careless_share(position, 1000, "fresh") <= 0.25, code


@cache
def careless_odds(position):
    """Exactly, by the engine alone."""
    if position.status is not Status.PLAYING:
        return float(position.won)
    moves = position.removals() or [position.stock_move()]
    return fmean(careless_odds(position.after(move)) for move in moves)


def test_careless_play_loses_three_times_in_four_by_an_exact_count():
    for code in list(RUNGS)[::25]:
        assert careless_odds(start_of(code).position) <= 0.25, code


@pytest.mark.parametrize("rules", building.SIZES)
def test_each_grade_is_harder_than_the_last(rules):
    def hardness(code):
        position = start_of(code).position
        return traps(position) + solve(position, par=True).par / building.MOVES_A_TRAP

    means = [fmean(map(hardness, codes[:3])) for codes in ladders.shipped()[rules]]
    assert means == sorted(set(means))


@pytest.mark.slow
def test_rebuilt_ladders_begin_as_the_shipped_ones_do(tmp_path, monkeypatch):
    monkeypatch.delitem(building.SIZES, "pyramid")
    call_command("puzzles", "--most=1", output=tmp_path / "ladders.json", stdout=StringIO())
    shipped = ladders.shipped()["king-tut"]
    rebuilt = json.loads((tmp_path / "ladders.json").read_text())
    assert rebuilt == {"king-tut": [codes[:1] for codes in shipped]}


def test_both_sides_climb_one_ladder_and_then_the_other_and_repeat_nothing(js, monkeypatch):
    assert js("comeInTurn", SMALL, "pyramid", [], NOTHING, 4) == ["p1", "k1", "k2", None]
    small = {"k1": ("king-tut", 1), "k2": ("king-tut", 2), "p1": ("pyramid", 1)}
    monkeypatch.setattr(ladders, "rungs", lambda: {k: ladders.Rung(*v) for k, v in small.items()})
    came = []
    for _ in range(4):
        came.append(ladders.next_code("pyramid", came))
    assert came == ["p1", "k1", "k2", None]


def loss(days_ago, line=DEAD_END, **fields):
    at = datetime.now(UTC) - timedelta(days=days_ago)
    return line._asdict() | {"id": line.deal, "status": "stuck", "endedAt": at.isoformat()} | fields


def test_a_mistake_is_the_last_position_that_could_be_won(js):
    found = js("finding", loss(2))
    start = start_of(found["code"])
    played = DEAD_END.moves[len(start.moves)]
    after = start.after(next(m for m in start.position.legal_moves() if str(m) == played))
    assert str(start.deal) == DEAD_END.deal
    assert solve(start.position).verdict is Verdict.WINNABLE
    assert solve(after.position).verdict is Verdict.UNWINNABLE
    assert found["habit"] == "buried"


@pytest.mark.parametrize(
    ("games", "served", "comes"),
    [
        ([loss(2)], [], True),
        ([], [loss(2)], True),
        ([loss(2, daily="2024-01-01")], [], True),
        ([loss(0)], [], False),
        ([loss(2, daily=str(datetime.now(UTC).date() - timedelta(days=4)))], [], False),
        ([loss(2, status="playing")], [], False),
        ([loss(2, WIN._replace(log="Kh"), status="playing", givenUpAt="2024-01-01")], [], False),
    ],
    ids=["here", "linked", "old daily", "today", "open daily", "in play", "left winnable"],
)
def test_a_mistake_comes_back_once_on_a_later_day(js, games, served, comes):
    own = [js("finding", loss(2))["code"]] if comes else []
    came = js("comeInTurn", SMALL, "king-tut", games, NOTHING | {"losses": served}, 3 + comes)
    assert came == [*own, "k1", "k2", "p1"]
