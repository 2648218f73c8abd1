"""Every reason for a move is checked with the server's engine and solver."""

from random import Random

import pytest

from games.engine import RULE_SETS, Card, Move
from games.engine.cards import PACK
from tests.js.solver.games import game, winnable, winnable_deals, with_moves


def dealing_on(position):
    """Each position that the stock alone leads to."""
    for _ in range(80):
        yield position
        if not position.stock_move():
            return
        position = position.after(position.stock_move())


def comes_up(position, card):
    return any(card in later.at_hand() for later in dealing_on(position))


def worth_dealing_to(position, card):
    return any(
        card in move.cards and winnable(later.after(move))
        for later in dealing_on(position)
        for move in later.removals()
    )


def in_the_way(position, card):
    covers = position.covering(card) if card in position.pyramid else ()
    return set(covers).union(*(in_the_way(position, cover) for cover in covers))


def partners(position, card):
    def kept_apart(upper, lower):
        touching = position.rules.cover_pairs and upper in position.pyramid
        allowed = position.covering(upper) if touching else ()
        return lower in in_the_way(position, upper) and lower not in allowed

    return [
        other
        for other in PACK
        if other not in position.removed and other.value + card.value == 13
        if not kept_apart(card, other) and not kept_apart(other, card)
    ]


def leave(position, move, partner, card):
    tempting = [m for m in position.removals() if partner in m.cards and card not in m.cards]
    assert tempting
    assert partner not in move.cards
    assert card in position.pyramid
    assert partners(position, card) == [partner]
    assert not any(winnable(position.after(removal)) for removal in tempting)


def nothing_yet(position, move, card):
    assert not position.removals()
    assert worth_dealing_to(position.after(move), card)


def would_lose(position, move, *cards):
    assert not winnable(position.after(Move.removing(*cards)))


def pass_up(position, move, card, *tempting):
    assert move == position.stock_move()
    assert Move.removing(*tempting) in position.removals()
    assert worth_dealing_to(position.after(move), card)


def wins(position, move):
    assert position.after(move).won


def free_king(position, move):
    [king] = move.cards
    assert king in position.free_cards()


def only_partner(position, move, partner, card):
    assert move == Move.removing(partner, card)
    assert partners(position, card) == [partner]


def uncovers(position, move, card):
    assert card not in position.at_hand()
    assert position.after(move).waste[-1] == card


def regroups(position, move, card):
    assert position.rules.draw == 3
    assert not comes_up(position, card)
    assert comes_up(position.after(move), card)


def only_move(position, move):
    others = set(position.legal_moves()) - {move}
    assert others
    assert not any(winnable(position.after(other)) for other in others)


def frees(position, move, *cards):
    assert set(cards) == set(position.after(move).free_cards()) - set(position.free_cards())


def keeps_the_win(position, move):
    assert winnable(position.after(move))


FOR_DRAWING = {
    "nothing-to-take": nothing_yet,
    "draw-and-leave": leave,
    "taking-loses": would_lose,
    "pass-up": pass_up,
}
FOR_TAKING = {
    "wins": wins,
    "free-king": free_king,
    "take-and-leave": leave,
    "uncovers": uncovers,
    "regroups": regroups,
    "only-partner": only_partner,
    "only-move": only_move,
    "frees": frees,
    "keeps-the-win": keeps_the_win,
}
CHECKED_ELSEWHERE = {
    "won",
    "cannot-tell",
    "never-winnable",
    "perhaps-never-winnable",
    "lost-at-move",
    "lost-at-move-or-later",
    "left-without-partner",
}


@pytest.fixture(scope="module")
def hints(ask):
    """What hints say along games that follow them, but stray from one in ten."""
    said = []
    for rules in RULE_SETS:
        for deal in winnable_deals(rules, 4 if rules == "king-tut" else 1):
            chance, history = Random(deal), game(rules, deal)
            while not history.position.won:
                hint = ask("hint", history)
                said.append((history.position, Move.parse(hint["move"]), hint["why"]))
                stray = history.after(chance.choice(history.position.legal_moves()))
                strays = chance.random() < 0.1 and winnable(stray.position)
                history = stray if strays else with_moves(history, [hint["move"]])
    return said


def test_every_reason_is_true(driver, hints):
    checked = set()
    for position, move, why in hints:
        proofs = FOR_TAKING if move.cards else FOR_DRAWING
        keeps_the_win(position, move)
        proofs[why["reason"]](position, move, *map(Card.parse, why["cards"]))
        checked.add(why["reason"])
    assert checked == set(driver("reasons")) - CHECKED_ELSEWHERE
