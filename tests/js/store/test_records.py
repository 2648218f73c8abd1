import json

import pytest

from tests.js.store.games import accept, game, held, refuse_as_a_conflict, sending, submit


def put_saved(js, count):
    for number in range(count):
        js("put", "a1", game(f"saved{number}", unsent=False, touchedAt=100 + number))


def test_only_the_oldest_saved_games_are_pruned(js):
    put_saved(js, 105)
    js("put", "a1", game("refused", refused="Because"))
    submit(js, game("g", touchedAt=999))
    js("put", "a1", game("unsent"))
    js("records", "a1", "prune")
    assert held(js).keys() == {"g", "refused", "unsent", *(f"saved{n}" for n in range(5, 105))}


def test_delivering_prunes(js):
    put_saved(js, 100)
    submit(js, game("g", touchedAt=999))
    accept(js)
    assert len(js("disk", "a")) == 100


def test_a_tab_lists_what_another_writes_and_removes(js):
    js("load", "a2")
    assert held(js, "a2") == {}
    js("put", "a1", game("g"))
    js("put", "a1", game("h"))
    js("records", "a1", "remove", "g")
    assert held(js, "a2").keys() == {"h"}


@pytest.fixture
def unheard_move(js):
    """Tab `a2` takes a game for saved, though `a1` has played on in it."""
    js("put", "a1", game("g", unsent=False))
    js("load", "a2")
    assert js("records", "a2", "waiting") == []
    js("sleep", "a2")
    js("put", "a1", game("g", "draw draw"))


@pytest.mark.usefixtures("unheard_move")
def test_a_tab_that_has_not_heard_of_a_move_does_not_prune_it(js):
    js("records", "a2", "prune", 0)
    assert list(js("disk", "a")) == ["kingtut:game:g"]


@pytest.mark.usefixtures("unheard_move")
def test_a_tab_that_has_not_heard_of_a_move_does_not_write_over_it(js):
    (stale,) = js("records", "a2", "all")
    assert stale["log"] == "draw"
    js("put", "a2", {**stale, "movedOn": True})
    js("load", "a1")
    assert (held(js)["g"]["log"], held(js)["g"]["movedOn"]) == ("draw draw", False)


@pytest.mark.usefixtures("unheard_move")
def test_a_tab_that_has_not_heard_of_a_move_holds_it_back_from_an_erasure(js):
    js("device", "a2", "followErasure")
    assert [each["log"] for each in js("heldBack", "a2")["games"]] == ["draw draw"]


def test_full_storage_gives_up_saved_games_for_an_unsent_one(js):
    put_saved(js, 20)
    js("put", "a1", game("old"))
    js("leaveRoom", "a", 0)
    js("put", "a1", game("new"))
    js("load", "a1")
    assert {"old", "new", "saved19"} <= held(js).keys()


def test_what_did_not_fit_is_sent_and_is_stored_once_there_is_room(js):
    js("leaveRoom", "a", 0)
    submit(js, game("g"))
    assert (js("records", "a1", "lasts", "g"), sending(js)) == (False, [("g", "draw")])
    js("leaveRoom", "a", None)
    js("records", "a1", "prune")
    assert list(js("disk", "a")) == ["kingtut:game:g"]


def test_a_fork_that_did_not_fit_is_made_again_by_the_next_page(js):
    submit(js, game("g"))
    js("leaveRoom", "a", 100)
    refuse_as_a_conflict(js)
    fork = sending(js)
    js("load", "a1")
    js("wake", "a1")
    refuse_as_a_conflict(js)
    assert sending(js) == fork != [("g", "draw")]


def test_a_delivered_fork_is_not_made_again_after_it_is_pruned(js):
    js("leaveRoom", "a", 0)
    submit(js, game("g"))
    refuse_as_a_conflict(js)
    accept(js)
    put_saved(js, 10)
    assert js("records", "a1", "waiting") == []


@pytest.mark.parametrize(
    "text", ["{", "null", "7", '{"id": "x"}', json.dumps(game("x", version=99, unsent=False))]
)
def test_an_unreadable_record_is_left_alone_until_an_erasure(js, text):
    js("scribble", "a", "kingtut:game:x", text)
    js("records", "a1", "prune", 0)
    assert (held(js), js("disk", "a")) == ({}, {"kingtut:game:x": text})
    js("erase", "a1")
    assert list(js("disk", "a")) == ["kingtut:erasure"]


def test_an_erasure_takes_every_game_whatever_its_date(js):
    submit(js, game("g"), game("h", startedAt="2040-01-01T00:00:00Z"), game("i", startedAt=None))
    js("erase", "a1")
    assert held(js) == {}


@pytest.mark.parametrize(
    ("served", "log", "unsent"),
    [
        (game("g", "draw draw draw"), "draw draw draw", False),
        (game("g", "draw"), "draw draw", True),
        (game("g", "Kh"), "draw draw", True),
        (game("g", "", startedAt=None), "draw draw", True),
        (game("g", "draw draw draw", deal="29"), "draw draw", False),
    ],
    ids=["ahead", "behind", "parted", "lost by the server", "another deal"],
)
def test_the_servers_copy_never_shortens_ours(js, served, log, unsent):
    js("put", "a1", game("g", "draw draw", unsent=False))
    record = js("adopt", "a1", served | {"unsent": False})
    assert (record["log"], record["deal"], record["unsent"]) == (log, "28", unsent)


@pytest.mark.parametrize(
    ("log", "status", "time"),
    [("draw", "playing", 9000), ("draw", "won", 2000), ("Kh draw", "playing", 9000)],
    ids=["equal", "won already", "parted"],
)
def test_our_longer_time_stands_unless_the_server_has_the_win(js, log, status, time):
    js("put", "a1", game("g", elapsedMs=9000))
    assert js("adopt", "a1", game("g", log, status=status, elapsedMs=2000))["elapsedMs"] == time
