import pytest
from hypothesis import given

from games.engine import History, format_log
from games.puzzles.codes import code_of, start_of
from tests.support.strategies import histories, named_rules

CODE = "king-tut-2000002-db7vrx"


@given(histories(named_rules))
def test_both_sides_write_and_read_the_same_id(js, history):
    start = History.replay(history.rules, history.deal, history.moves[:-1])
    code = code_of(start)
    assert js("code", start.rules.name, str(start.deal), format_log(start.log)) == code
    assert start_of(code) == start
    assert js("moves", code) == format_log(start.moves)


def test_an_id_means_the_same_in_every_release():
    assert format_log(start_of(CODE).moves) == (
        "2c+Jh draw draw 5h+8d Ah+Qd draw draw 3c+Th 5d+8h draw draw draw draw recycle draw "
        "draw 4h+9s draw draw draw 3d+Td 5s+8s 3h+Tc 6d+7d draw 2h+Jc Kc draw draw recycle "
        "draw 4s+9h"
    )


@pytest.mark.parametrize(
    "code",
    [
        *(CODE[:-cut] for cut in range(1, 8)),
        CODE.replace("2000002", "2000003"),
        CODE.replace("king-tut", "golf"),
        CODE.upper(),
        f"{CODE}\n",
        f"king-tut-1-{'z' * 100}",
        "1",
    ],
)
def test_a_damaged_id_names_no_puzzle(js, code):
    assert start_of(code) is None
    assert js("moves", code) is None
