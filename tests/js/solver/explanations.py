"""Checks each claim of an explanation with the Python engine and the server's solver."""

from games.engine import Card, Move
from games.engine.cards import KING
from tests.js.solver.games import winnable


def talon_of(position):
    return [str(card) for card in position.waste + position.stock]


def tops(position):
    """The cards that the next pass brings up, if nothing is taken first."""
    talon, draw = talon_of(position), position.rules.draw
    return {*talon[draw - 1 :: draw], *talon[-1:]}


def check_explanation(position, told):
    played = Move.parse(told["played"])
    assert winnable(position)
    assert not winnable(position.after(played))
    check_advice(position, played, [*map(Move.parse, told["instead"])])
    cause, partner = told["cause"], told["partner"]
    assert bool(told["doomed"]) == (cause != "lost")
    assert bool(partner) == (cause in ("needed", "regrouped", "buried"))
    if partner:
        values = {Card.parse(card).value + Card.parse(partner).value for card in told["doomed"]}
        assert values == {KING}
        assert (Card.parse(partner) in played.cards) == (cause == "needed")
    if cause in ("regrouped", "buried"):
        assert partner in talon_of(position)
        shifted = partner in tops(position) - tops(position.after(played))
        assert shifted == (cause == "regrouped")


def check_advice(position, played, instead):
    """Followed to the letter: a pair that is to be drawn to is taken the first time that it shows."""
    *draws, last = instead
    assert played not in (instead[0], last)
    for move in draws:
        assert not move.cards
        assert last not in position.removals()
        position = position.after(move)
    assert winnable(position.after(last))
