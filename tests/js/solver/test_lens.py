"""The stock lens foretells the next pass, and shows nothing that has not been turned."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from games.engine import DRAW, KING_TUT
from tests.js.solver.games import written
from tests.support.strategies import histories


def tops_of_a_pass(position, cards):
    position = replace(position, stock=tuple(cards), waste=())
    tops = []
    while position.stock:
        position = position.after(DRAW)
        tops.append(position.waste[-1])
    return tops


@given(histories(st.just(KING_TUT), longest=40))
def test_the_lens_matches_dealing(driver, history):
    position = history.position
    groups = driver("look", *written(history))
    assert all(len(group) == 3 for group in groups[:-1])
    cards = position.waste + position.stock
    places = dict(zip(cards, [place for group in groups for place in group], strict=True))

    def marked(flag):
        return tuple(card for card, place in places.items() if place[flag])

    without_top = position.waste[:-1] + position.stock
    assert [*marked("comesUp")] == tops_of_a_pass(position, cards)
    assert [*marked("comesUpIfTaken")] == tops_of_a_pass(position, without_top)

    turned = {card for earlier in history.positions for card in earlier.waste}
    shown = [place["card"] for place in places.values()]
    assert shown == [str(card) if card in turned else None for card in cards]
