from pathlib import Path

from tests.support.node import node_module


def test_another_tab_can_lengthen_a_game_but_never_shorten_it():
    with node_module(Path(__file__).with_name("tables.js")) as call:
        longer = call("afterAnotherTabWrites", "Kh", "Kh draw")
        stale = call("afterAnotherTabWrites", "Kh draw", "Kh")
    assert longer == {"shown": "Kh draw", "stored": "Kh draw", "unsent": False}
    assert stale == {"shown": "Kh draw", "stored": "Kh draw", "unsent": True}
