"""Deals on which players fare far better or worse than on others of the same rules and level.

A deal's predicted win rate is the mean of those others. The usual range is `MARGIN` to either side,
or the prediction's 95% interval if that is wider. A deal is listed if it is outside that range by
more than chance explains.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import exp, lgamma, log
from typing import NamedTuple

from django.db.models import Count, Q

from games.analysis.admin.players import latest_games
from games.engine import Status
from games.models import Deal
from games.solver import wilson

MIN_PLAYERS = 10
MIN_OTHER_DEALS = 5
MARGIN = 0.2
"""No two deals are quite alike, so with enough players any difference would be significant."""
MARGIN_OVER_CARELESS = 0.5
FALSE_ALARMS = 0.05
"""The most that chance alone may put any deal on the list, however many are tested."""


class Tally(NamedTuple):
    """Each player counts once, however often they try, and wins if any unhelped game did."""

    deal_id: int
    rules: str
    level: str
    careless: float
    players: int
    winners: int

    @property
    def rate(self) -> float:
        return self.winners / self.players


class Surprise(NamedTuple):
    tally: Tally
    predicted: float

    @property
    def gap(self) -> float:
        return self.tally.rate - self.predicted


class _Level(NamedTuple):
    """Sums over some deals. Each deal has one vote, or a daily's crowd would be the whole level."""

    deals: int = 0
    rates: float = 0
    careless: float = 0


def tallies() -> list[Tally]:
    finished = Q(status=Status.WON) | Q(given_up_at__isnull=False)
    games = latest_games().filter(finished & Q(played=True, helped=False))
    rated = games.filter(deal__verdict=Deal.Verdict.WINNABLE, deal__careless__isnull=False)
    rows = rated.values_list("deal", "deal__rules", "deal__level", "deal__careless").annotate(
        players=Count("player", distinct=True),
        winners=Count("player", distinct=True, filter=Q(status=Status.WON)),
    )
    return list(map(Tally._make, rows))


def among(played: list[Tally]) -> list[Surprise]:
    """The widest gap first. Each deal has two exact binomial tests, with Bonferroni's bound."""
    levels = _sum_levels(played)
    tested = [tally for tally in played if tally.players >= MIN_PLAYERS]
    found = []
    for tally in tested:
        low, predicted, high = _prediction(tally, levels[tally.rules, tally.level])
        too_many_wins = _chance_of_at_least(tally.winners, tally.players, high)
        too_few = _chance_of_at_least(tally.players - tally.winners, tally.players, 1 - low)
        if min(too_many_wins, too_few) < FALSE_ALARMS / (2 * len(tested)):
            found.append(Surprise(tally, predicted))
    return sorted(found, key=lambda surprise: -abs(surprise.gap))


def _sum_levels(played: Iterable[Tally]) -> dict[tuple[str, str], _Level]:
    levels: dict[tuple[str, str], _Level] = defaultdict(_Level)
    for tally in played:
        deals, rates, careless = levels[tally.rules, tally.level]
        levels[tally.rules, tally.level] = _Level(
            deals + 1, rates + tally.rate, careless + tally.careless
        )
    return levels


def _prediction(tally: Tally, level: _Level) -> tuple[float, float, float]:
    """A deal's predicted win rate, between the lowest and the highest that would be no surprise."""
    others = level.deals - 1
    if others < MIN_OTHER_DEALS:
        # Careless play is all there is to go by, and people are expected to beat it.
        return tally.careless - MARGIN, tally.careless, tally.careless + MARGIN_OVER_CARELESS
    rates = level.rates - tally.rate
    usual = rates / others
    low, high = wilson(round(rates), others)
    # A level is wide. If careless play finds this deal easier or harder than most, so may people.
    easier = tally.careless - (level.careless - tally.careless) / others
    return (
        min(low, usual - MARGIN) + min(easier, 0),
        usual,
        max(high, usual + MARGIN) + max(easier, 0),
    )


def _chance_of_at_least(count: int, trials: int, rate: float) -> float:
    """The upper tail of the binomial distribution. It is 1 for a count that is not high at all."""
    if count <= rate * trials:
        return 1
    # In logarithms, since the factors of a large count overflow.
    return sum(
        exp(
            lgamma(trials + 1)
            - lgamma(hits + 1)
            - lgamma(trials - hits + 1)
            + hits * log(rate)
            + (trials - hits) * log(1 - rate)
        )
        for hits in range(count, trials + 1)
    )
