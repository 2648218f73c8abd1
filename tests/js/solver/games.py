"""Games to ask about."""

from functools import cache
from random import Random

from games.engine import RULE_SETS, Deal, History, Move, format_log, parse_log
from games.solver import Verdict, solve
from tests.support.reference import WINNABLE


def game(rules, deal, log=""):
    return History.replay(RULE_SETS[rules], Deal.numbered(deal), parse_log(log))


def written(history):
    return history.rules.name, str(history.deal), format_log(history.log)


def winnable_deals(rules, count):
    return [deal for (name, deal), won in WINNABLE.items() if name == rules and won][:count]


@cache
def winnable(position):
    """The word of the server's solver, which shares no code with the browser's."""
    verdict = solve(position).verdict
    assert verdict is not Verdict.UNKNOWN
    return verdict is Verdict.WINNABLE


def greedy(history, chance):
    """Take any removal on offer, as most players do, until the game is over."""
    while history.position.status == "playing":
        position = history.position
        history = history.after(chance.choice(position.removals() or [position.stock_move()]))
    return history


def with_moves(history, moves):
    return history.after(*map(Move.parse, moves))


def eager(rules, deal):
    return greedy(game(rules, deal), Random(deal))


def wandering(rules, deal):
    """Any legal move at all, so that draws lose games too."""
    history, chance = game(rules, deal), Random(deal)
    while history.position.status == "playing":
        history = history.after(chance.choice(history.position.legal_moves()))
    return history


def up_to(history, count):
    return History.replay(history.rules, history.deal, history.moves[:count])
