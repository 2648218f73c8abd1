import random
from math import comb

import pytest
from django.utils import timezone

from games.analysis.admin import surprises
from games.analysis.admin.surprises import Tally
from tests.games.analysis.making import game, proven, row


def tally(winners, players, careless=0.15, level="medium"):
    return Tally(0, "king-tut", level, careless, players, winners)


USUAL = [tally(2, 4)] * 100


def is_surprising(deal, others):
    return deal in [surprise.tally for surprise in surprises.among([deal, *others])]


@pytest.mark.parametrize(
    ("deal", "others", "surprising"),
    [
        (tally(1, 30), USUAL, True),
        (tally(29, 30), USUAL, True),
        # Too few to tell.
        (tally(0, 9), USUAL, False),
        (tally(2, 12), USUAL, False),
        # Beyond doubt, but not far.
        (tally(6500, 10_000), USUAL, False),
        # Enough alone, but not as the oddest of a hundred.
        (tally(0, 12), USUAL, True),
        (tally(0, 12), [tally(6, 12)] * 100, False),
        # One crowded deal does not speak for its level.
        (tally(15, 30), [*USUAL, tally(0, 10_000)], False),
        # Nor does another level.
        (tally(1, 30, careless=0, level="hard"), USUAL, False),
        # Careless play said as much.
        (tally(95, 100, careless=0.6), USUAL, False),
        # With no others, careless play is the prediction, and people may well beat it.
        (tally(3, 30, careless=0.9), [], True),
        (tally(18, 30, careless=0), [], False),
        (tally(28, 30, careless=0), [], True),
    ],
)
def test_what_is_a_surprise(deal, others, surprising):
    assert is_surprising(deal, others) == surprising


@pytest.mark.parametrize("skill", [lambda careless: careless, lambda careless: 0.6])
def test_chance_alone_seldom_lists_a_deal(skill):
    """Whether or not people win as careless play does. Each deal is also up to 0.15 off."""
    chance = random.Random(1)

    def played():
        careless, players = chance.uniform(0.3, 1), chance.choice([1, 3, 10, 30, 200])
        rate = skill(careless) + chance.uniform(-0.15, 0.15)
        return tally(sum(chance.random() < rate for _ in range(players)), players, careless)

    sites = [[played() for _ in range(deals)] for deals in (8, 30, 200) * 20]
    assert sum(bool(surprises.among(site)) for site in sites) <= 0.05 * len(sites)


def test_the_tail_is_the_binomial_one():
    exact = sum(comb(40, hits) * 0.3**hits * 0.7 ** (40 - hits) for hits in range(20, 41))
    assert surprises._chance_of_at_least(20, 40, 0.3) == pytest.approx(exact)


def test_each_player_counts_once_and_only_for_finished_games_without_help(db):
    now, deal = timezone.now(), proven(70_000_000)
    stubborn = game(deal, status="won").player
    for _ in range(3):
        game(deal, player=stubborn, given_up_at=now)
    game(deal, given_up_at=now)
    game(deal)
    game(deal, played=False, given_up_at=now)
    game(deal, status="won", helped=True)
    game(row(70_000_001, verdict="unwinnable"), given_up_at=now)
    assert surprises.tallies() == [Tally(deal.pk, "king-tut", "easy", 0.5, players=2, winners=1)]
