import random

import pytest

from games.engine import KING_TUT, RULE_SETS, Deal, Position
from games.solver import Level, rate, wilson
from tests.support.reference import WINNABLE, WITH_VERDICTS


def careless_game(position, chance):
    """The stated player, written against the engine."""
    last_removal_pass = position.pass_number
    while not position.won:
        if removals := position.removals():
            position = position.after(chance.choice(removals))
            last_removal_pass = position.pass_number
            continue
        move = position.stock_move()
        # A whole fresh pass has come up empty, and every later one would repeat it.
        if move is None or position.pass_number > last_removal_pass + 1:
            break
        position = position.after(move)
    return position.won


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_compiled_player_is_the_stated_one(name):
    rules, chance = RULE_SETS[name], random.Random(1)
    deals = map(Deal.numbered, range(1, 2000))
    deal = next(deal for deal in deals if 0.2 < rate(rules, deal, playouts=200).careless < 0.8)
    wins = sum(careless_game(Position.opening(rules, deal), chance) for _ in range(200))
    assert rate(rules, deal).careless == pytest.approx(wins / 200, abs=0.1)


@pytest.mark.parametrize("name", WITH_VERDICTS)
def test_no_playout_wins_a_lost_deal(name):
    lost = [number for number in range(1, 201) if not WINNABLE[name, number]]
    ratings = {rate(RULE_SETS[name], Deal.numbered(number), playouts=50) for number in lost}
    assert [(each.careless, each.level) for each in ratings] == [(0, Level.HARD)]


def test_a_rating_depends_on_the_cards_and_the_seed_alone():
    rules, deal = RULE_SETS["relaxed-pyramid"], Deal.numbered(2)
    assert rate(rules, deal) == rate(rules, Deal(deal.cards))
    assert len({rate(rules, deal, seed=seed) for seed in range(4)}) > 1


def test_a_rating_needs_playouts():
    with pytest.raises(ValueError, match="at least one playout"):
        rate(KING_TUT, Deal.numbered(1), playouts=0)


@pytest.mark.parametrize(
    ("wins", "total", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_interval(wins, total, interval):
    assert wilson(wins, total) == pytest.approx(interval, abs=0.0001)


def test_wilson_refuses_impossible_counts():
    with pytest.raises(ValueError, match="3 wins in 2 trials"):
        wilson(3, 2)
