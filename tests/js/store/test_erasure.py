"""What a browser does on hearing that its player was erased on another device."""

import pytest

from tests.js.store.games import accept, game, held, sending, submit

PUZZLE = {"id": "p", "outcome": "solved", "at": "2024-01-01T00:00:00Z"}


@pytest.fixture
def told(js):
    """It had two saved games. Offline, it gave one up, and played another and a puzzle."""
    submit(js, game("saved"), game("left"))
    accept(js)
    accept(js)
    js("put", "a1", held(js)["left"] | {"movedOn": True, "unsent": True})
    js("put", "a1", game("new", helpedAt=PUZZLE["at"]))
    js("solve", "a1", PUZZLE)
    js("device", "a1", "followErasure")
    js("load", "a1")
    return js


def test_nothing_is_sent_or_shown_until_the_player_answers(told):
    told("wake", "a1")
    assert (held(told), sending(told), told("puzzles", "a1")["unsent"]) == ({}, [], [])


@pytest.mark.parametrize("told_again", [False, True])
def test_keeping_brings_back_only_what_the_server_never_had(told, told_again):
    if told_again:
        told("device", "a1", "followErasure")
    told("device", "a1", "keepHeld")
    told("wake", "a1")
    assert (list(held(told)), sending(told)) == (["new"], [("new", "draw")])
    assert told("puzzles", "a1")["unsent"] == [PUZZLE]
    assert told("disk", "a")["kingtut:helped:king-tut"] == "28"
    assert told("heldBack", "a1") is None


@pytest.mark.parametrize("how", ["dropHeld", "erase"])
def test_declining_or_erasing_here_leaves_nothing(told, how):
    told("device", "a1", how)
    assert list(told("disk", "a")) == ["kingtut:erasure"]


def test_with_everything_saved_there_is_nothing_to_ask(js):
    submit(js, game("saved"))
    accept(js)
    js("device", "a1", "followErasure")
    assert list(js("disk", "a")) == ["kingtut:erasure"]
