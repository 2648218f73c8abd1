"""Checks each claim of an explanation with the Python engine and the server's solver."""

from games.engine import Card, Move
from games.engine.cards import KING, PACK
from tests.js.solver.games import winnable


def talon_of(position):
    return [str(card) for card in position.waste + position.stock]


def tops(position):
    """The cards that the next pass brings up, if nothing is taken first."""
    talon, draw = talon_of(position), position.rules.draw
    return {*talon[draw - 1 :: draw], *talon[-1:]}


def check_explanation(position, told):
    played, instead = Move.parse(told["played"]), Move.parse(told["instead"])
    assert not winnable(position.after(played))
    assert winnable(position.after(instead))
    cause, at_risk = told["cause"], [*map(Card.parse, told["atRisk"])]
    card = told["card"] and Card.parse(told["card"])
    assert bool(card) == (cause not in ("stuck", "short"))
    assert not set(at_risk) & set(position.after(played).removed)
    if cause in ("needed", "spared"):
        assert card in (played.cards or instead.cards)
        assert all(each.value + card.value == KING for each in at_risk)
    if cause == "needed":
        assert partners_in_reach(position, *at_risk) == {card}
    if cause in ("shifted", "unshifted"):
        assert position.rules.draw == 3
        from_talon = [each for each in played.cards if each not in position.pyramid]
        assert from_talon[:1] == ([card] if cause == "shifted" else [])
        assert str(card) in talon_of(position)
    if cause == "in-the-way":
        assert card in lying_on(position, *at_risk)
        assert not set(played.cards) & lying_on(position, *at_risk)
    for hidden, pile in told["piles"].items():
        assert Card.parse(hidden) in getattr(position, pile)
    if missed := told.get("missed"):
        assert missed in set(talon_of(position)) - tops(position.after(played))
    if saved := told.get("savedFor"):
        kept, partner = Card.parse(saved["card"]), Card.parse(saved["partner"])
        assert (kept in played.cards, partner in played.cards) == (True, False)
        assert kept.value + partner.value == KING


def lying_on(position, card):
    covers = position.covering(card)
    return {*covers, *(lower for cover in covers for lower in lying_on(position, cover))}


def partners_in_reach(position, card):
    """Those still in play that do not have to leave before it, nor it before them."""

    def waits(upper, lower):
        if upper not in position.pyramid:
            return False
        together = position.rules.cover_pairs and lower in position.covering(upper)
        return lower in lying_on(position, upper) and not together

    partners = {each for each in PACK if each.value + card.value == KING} - set(position.removed)
    return {each for each in partners if not waits(each, card) and not waits(card, each)}
