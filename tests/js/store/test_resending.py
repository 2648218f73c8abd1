"""A browser finds out what the real server has lost, and believes only that server's refusals."""

import uuid

import pytest

from games.models import Game, Player
from tests.js.store.games import TEXT, game, held, reply, sending, submit

pytestmark = pytest.mark.django_db

ID = str(uuid.UUID(int=1))
NOON = "2024-01-01T12:00:00Z"


def deliver(js, client):
    js("wake", "a1")
    while requests := js("inFlight"):
        answer = client.post(f"/games/{requests[0]['game']}/", requests[0]["fields"])
        reply(js, answer.status_code, dict(answer.headers), answer.text)


def visit(js, client):
    """Gives the games that the browser then has waiting."""
    answer = client.post("/player/check/", {"games": js("summaries", "a1")})
    js("hearMissing", "a1", answer.json())
    return [each["id"] for each in js("records", "a1", "waiting")]


def stored():
    marks = ("moved_on", "given_up_at", "helped_at")
    return list(Game.objects.values_list("uuid", "log", "elapsed_ms", *marks))


LOSSES = {
    "the player": lambda: Player.objects.all().delete(),
    "the game": lambda: Game.objects.all().delete(),
    "its last move": lambda: Game.objects.update(log="Kh"),
    "its clock": lambda: Game.objects.update(elapsed_ms=1),
    "its giving up": lambda: Game.objects.update(moved_on=False, given_up_at=None),
    "its help": lambda: Game.objects.update(helped_at=None),
}


@pytest.mark.parametrize("lost", LOSSES)
def test_whatever_the_server_loses_is_sent_again_and_only_once(js, client, lost):
    facts = {"elapsedMs": 900.6, "movedOn": True, "givenUpAt": NOON, "helpedAt": NOON}
    submit(js, game(ID, "Kh draw", endedAt=NOON, **facts))
    deliver(js, client)
    whole = stored()
    assert visit(js, client) == []

    LOSSES[lost]()
    assert visit(js, client) == [ID]
    deliver(js, client)
    assert stored() == whole
    assert visit(js, client) == []


def test_a_game_that_went_on_elsewhere_is_not_sent_but_one_that_went_another_way_is(js, client):
    submit(js, game(ID, "Kh draw", elapsedMs=9000))
    deliver(js, client)
    Game.objects.update(log="Kh draw draw", elapsed_ms=2000)
    assert visit(js, client) == []

    Game.objects.update(log="draw Kh")
    assert visit(js, client) == [ID]
    deliver(js, client)
    assert sorted(Game.objects.values_list("log", flat=True)) == ["Kh draw", "draw Kh"]


def test_the_longest_log_is_recognised(js, client):
    submit(js, game(ID, "draw undo " * 4999 + "draw"))
    deliver(js, client)
    assert visit(js, client) == []


def test_a_page_from_a_restored_server_does_not_take_back_a_giving_up(js):
    js("put", "a1", game(ID, unsent=False, movedOn=True, givenUpAt=NOON))
    taken = js("adopt", "a1", game(ID, unsent=False))
    assert (taken["movedOn"], taken["givenUpAt"], taken["unsent"]) == (True, NOON, True)


def test_a_damaged_record_hides_no_other(js, client):
    js("put", "a1", game("not an id", unsent=False))
    js("put", "a1", game(ID, unsent=False))
    assert visit(js, client) == [ID]
    assert not Player.objects.exists()


@pytest.mark.parametrize("status", [400, 409, 413])
def test_a_proxys_error_is_no_verdict(js, status):
    submit(js, game(ID))
    reply(js, status, TEXT, "Bad Request")
    js("wait", 1000)
    assert sending(js) == [(ID, "draw")]


def test_a_game_that_was_set_aside_is_offered_at_the_next_visit(js, client):
    js("put", "a1", game(ID, refused="Bad Request"))
    assert visit(js, client) == [ID]
    deliver(js, client)
    assert Game.objects.get().log == "draw"


def test_our_own_refusal_is_believed(js, client):
    submit(js, game(ID, "Kd"))
    deliver(js, client)
    assert "still covered" in held(js)[ID]["refused"]


@pytest.mark.parametrize("left", [[], [{"id": "p", "outcome": "skipped", "at": NOON}]])
def test_a_lost_puzzle_is_sent_again_once(js, left):
    solved = {"id": "p", "outcome": "solved", "at": NOON}
    js("takeInPuzzles", "a1", [], {"results": [solved], "losses": []})
    assert js("hearMissing", "a1", {"missing": [], "puzzles": 0})
    assert not js("hearMissing", "a1", {"missing": [], "puzzles": 1})

    js("takeInPuzzles", "a1", [], {"results": left, "losses": []})
    assert js("puzzles", "a1")["unsent"] == [solved]
    js("takeInPuzzles", "a1", [solved], {"results": left, "losses": []})
    assert js("puzzles", "a1")["unsent"] == []
