from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from tests.js.store.games import (
    OURS,
    accept,
    game,
    held,
    refuse_as_a_conflict,
    reply,
    sending,
    submit,
)


def test_quick_moves_go_as_one_whole_log(js):
    for log in ("draw", "draw draw", "draw draw undo"):
        submit(js, game("g", log))
    assert sending(js) == [("g", "draw")]
    accept(js)
    assert sending(js) == [("g", "draw draw undo")]
    accept(js)
    assert (sending(js), held(js)["g"]["unsent"]) == ([], False)


@pytest.mark.parametrize(
    "change", [{"elapsedMs": 5}, {"movedOn": True}, {"helpedAt": "2024-01-02"}]
)
def test_a_change_beside_the_log_is_sent_too(js, change):
    submit(js, game("g"))
    submit(js, game("g", **change))
    accept(js)
    assert sending(js) == [("g", "draw")]


@pytest.mark.parametrize("idle_ms", [0, 600_000])
def test_a_longer_log_is_adopted_with_its_time(js, idle_ms):
    submit(js, game("g", elapsedMs=idle_ms))
    accept(js, "draw draw", elapsed=900)
    assert {"log": "draw draw", "elapsedMs": 900, "unsent": False}.items() <= held(js)["g"].items()


def test_waits_double_up_to_a_limit(js):
    submit(js, game("g"))
    for wait in (375, 750, 1500, 3000, 6000, 12_000, 15_000, 15_000):
        reply(js, 0)
        js("wait", wait - 1)
        assert sending(js) == []
        js("wait", 1)
        assert sending(js) == [("g", "draw")]


@pytest.mark.parametrize("status", [0, 403, 429, 502, 503, 504])
def test_an_outage_costs_one_request_a_round(js, status):
    submit(js, game("g"), game("h"))
    reply(js, status)
    assert sending(js) == []
    js("wait", 500)
    assert sending(js) == [("h", "draw")]


def test_a_game_that_breaks_the_server_holds_up_no_other(js):
    submit(js, game("g"), game("h"))
    reply(js, 500)
    accept(js)
    assert [record["unsent"] for record in held(js).values()] == [True, False]


@pytest.mark.parametrize("as_date", [False, True])
def test_no_move_cuts_short_a_wait_that_was_asked_for(js, as_date):
    submit(js, game("g"))
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=600), usegmt=True)
    reply(js, 429, OURS | {"Retry-After": date if as_date else "600"})
    js("wait", 500_000)
    submit(js, game("g", "draw draw"))
    assert sending(js) == []
    js("wait", 101_000)
    assert sending(js) == [("g", "draw draw")]


def test_an_absurd_wait_ends_after_an_hour(js):
    submit(js, game("g"))
    reply(js, 503, {"Retry-After": "99999999999"})
    js("wait", 3_601_000)
    assert sending(js) == [("g", "draw")]


@pytest.mark.parametrize("status", [400, 413])
def test_a_refused_game_is_kept_and_not_sent_again(js, status):
    submit(js, game("g"), game("h"))
    reply(js, status)
    accept(js)
    js("load", "a1")
    js("wake", "a1")
    assert (sending(js), held(js)["g"]["refused"]) == ([], "Because")


def test_a_fork_has_the_moves_made_while_the_request_was_out(js):
    submit(js, game("g"))
    submit(js, game("g", "draw draw"))
    refuse_as_a_conflict(js)
    [fork] = held(js).values()
    assert (fork["parent"], sending(js)) == ("g", [(fork["id"], "draw draw")])


def test_a_late_conflict_does_not_fork_the_servers_own_branch(js):
    js("load", "a2")
    submit(js, game("g"))
    js("wake", "a2")
    refuse_as_a_conflict(js)
    js("adopt", "a1", game("g", "Kh", unsent=False))
    refuse_as_a_conflict(js)
    assert {(record["log"], record["parent"]) for record in held(js).values()} == {
        ("draw", "g"),
        ("Kh", None),
    }


def test_an_answer_does_not_bring_back_an_erased_game(js):
    submit(js, game("g"))
    js("records", "a1", "remove", "g")
    accept(js)
    assert held(js) == {}


@pytest.mark.parametrize(("status", "named"), [(0, False), (403, True), (500, True), (503, True)])
def test_an_answer_is_an_obstacle_once_it_has_lasted_and_until_the_game_is_sent(js, status, named):
    submit(js, game("g"))
    for _ in range(3):
        assert js("obstacle", "a1") is None
        reply(js, status)
        js("wait", 20_000)
    assert js("obstacle", "a1") == ({"status": status, "message": "Because"} if named else None)
    accept(js)
    assert js("obstacle", "a1") is None


def test_a_long_wait_is_an_obstacle_at_once(js):
    submit(js, game("g"))
    reply(js, 429, OURS | {"Retry-After": "600"})
    assert js("obstacle", "a1")["message"] == "Because"


def test_games_are_sent_in_the_order_of_events_after_any_that_may_have_left_a_dead_end(js):
    submit(
        js,
        game("given up", endedAt="2024-01-01T01:00:00Z", givenUpAt="2024-01-01T03:00:00Z"),
        game("won", endedAt="2024-01-01T02:00:00Z", touchedAt=1),
        game("undone", "draw undo", savedLength=4, endedAt="2024-01-01T04:00:00Z"),
    )
    for name in ("undone", "won", "given up"):
        assert sending(js)[0][0] == name
        accept(js)
