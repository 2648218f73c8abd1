import uuid
from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Game, Player
from games.saving.forms import MAX_LOG_ACTIONS
from tests.games.calls import GAME, OTHER_GAME, board, save
from tests.support.lines import DEAD_END, WIN

pytestmark = pytest.mark.django_db


def test_a_new_game_is_replayed_stored_and_rendered(client):
    response = save(client, "Kh Jc+2h undo hint draw")
    assert board(response) == {
        "game": str(GAME),
        "log": "Kh 2h+Jc undo hint draw",
        "rules": "king-tut",
        "deal": "28",
        "score": "5",
        "status": "playing",
        "elapsed": "1000",
    }
    assert response.text.count("data-card=") == 52
    game = Game.objects.get()
    assert (game.moves, game.cleared, game.undos, game.helped) == (2, 1, 1, True)


@pytest.mark.parametrize(("line", "status"), [(WIN, "won"), (DEAD_END, "stuck")])
def test_the_status_comes_from_the_replay(client, line, status):
    assert board(save(client, line.log, deal=line.deal, status="playing"))["status"] == status
    assert Game.objects.get().status == status


@pytest.mark.parametrize(
    ("moves", "time", "kept_moves", "kept_time"),
    [
        (1, 9000, 2, 5000),
        (2, 9000, 2, 9000),
        (2, 4000, 2, 5000),
        (3, 4000, 3, 4000),
        (3, "", 3, 5000),
    ],
    ids=["behind", "equal and later", "equal and earlier", "ahead", "ahead with no time"],
)
def test_a_log_only_grows_and_the_time_goes_with_it(client, moves, time, kept_moves, kept_time):
    save(client, WIN.first(2), elapsed_ms=5000)
    answer, log = board(save(client, WIN.first(moves), elapsed_ms=time)), WIN.first(kept_moves)
    assert (answer["log"], answer["elapsed"]) == (log, str(kept_time))
    assert Game.objects.values_list("log", "elapsed_ms").get() == (log, kept_time)


def test_a_win_keeps_its_time_when_another_device_makes_the_last_move_too(client):
    save(client, WIN.log, elapsed_ms=5000)
    assert board(save(client, WIN.log, elapsed_ms=600_000))["elapsed"] == "5000"


@pytest.mark.parametrize(
    "other",
    [{"log": "draw"}, {"log": "", "deal": "29"}, {"log": "Kh", "rules": "pyramid"}],
    ids=["branch", "deal", "rules"],
)
def test_another_game_under_the_same_id_is_a_conflict(client, other):
    save(client, "Kh")
    refusal = save(client, **other)
    assert (refusal.status_code, Game.objects.get().log) == (409, "Kh")
    assert save(client, **other)["X-Fork"] == refusal["X-Fork"]
    assert save(client, game=refusal["X-Fork"], parent=GAME, **other).status_code == 200


def test_a_fork_has_the_id_that_released_browsers_gave_it(client):
    save(client, "Kh")
    assert save(client, "draw")["X-Fork"] == str(uuid.uuid5(GAME, "king-tut 28 draw"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"log": "draw Kd"}, "Action 2 (Kd): The king of diamonds is still covered"),
        ({"log": "draw <b>"}, "Action 2: “<b>” is not a move"),
        ({"log": "undo"}, "nothing to undo"),
        ({"log": f"{WIN.log} undo"}, "already won"),
        ({"log": "hint " * (MAX_LOG_ACTIONS + 1)}, "at most 10,000 actions"),
        ({"log": None}, "log is missing"),
        ({"rules": "klondike"}, "“klondike” is not a rule set"),
        ({"deal": "0"}, "There is no deal 0"),
        ({"deal": "\0"}, "is not a deal"),
        ({"elapsed_ms": "-1"}, "elapsed_ms must be a number"),
        ({"elapsed_ms": "9" * 5000}, "elapsed_ms must be a number"),
        ({"started_at": "noon"}, "started_at must be an ISO 8601 time"),
        ({"local_date": "2026-02-30"}, "local_date must be a date"),
        ({"given_up_at": "noon"}, "given_up_at must be an ISO 8601 time"),
        ({"helped_at": "noon"}, "helped_at must be an ISO 8601 time"),
        ({"ended_on": "Monday"}, "ended_on must be a date"),
        ({"parent": "7"}, "parent must be a game id"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_named_and_changes_nothing(client, fields, cause):
    response = save(client, **{"log": "Kh"} | fields)
    assert (response.status_code, response["Content-Type"]) == (400, "text/plain; charset=utf-8")
    assert cause in response.text
    assert not Player.objects.exists()


def test_the_players_times_are_kept_and_clamped_to_receipt(client):
    save(client, "Kh", started_at="2024-03-01T23:30:00-05:00", local_date="2024-03-01")
    save(client, "Kh", OTHER_GAME, started_at="9999-12-31T23:59-23:00", local_date="9999-12-31")
    past, future = Game.objects.get(uuid=GAME), Game.objects.get(uuid=OTHER_GAME)
    assert past.started_at == datetime(2024, 3, 2, 4, 30, tzinfo=UTC)
    assert past.local_date == date(2024, 3, 1)
    assert future.started_at == future.ended_at == future.received_at
    assert future.local_date <= timezone.now().date() + timedelta(days=1)


def at(hour):
    return datetime(2024, 3, 1, hour, tzinfo=UTC)


def test_a_game_keeps_the_first_time_that_it_was_given_up(client):
    save(client, "Kh", started_at=at(1), ended_at=at(2), moved_on="1")
    save(client, "Kh draw", started_at=at(1), ended_at=at(3))
    save(client, "Kh draw", started_at=at(1), given_up_at=at(4))
    assert Game.objects.values_list("ended_at", "given_up_at").get() == (at(3), at(2))


def test_a_hint_is_no_move_so_it_neither_begins_a_game_nor_ends_one(client):
    save(client, "hint", started_at=at(1), local_date="2024-02-29", helped_at=at(1))
    save(client, "hint Kh", started_at=at(2), ended_at=at(3), local_date="2024-03-01")
    save(client, "hint Kh hint", started_at=at(2), ended_at=at(4))
    game = Game.objects.get()
    assert (game.started_at, game.ended_at, game.local_date) == (at(2), at(3), date(2024, 3, 1))
    assert game.helped_at == at(1)


def test_a_family_is_one_whatever_order_it_arrives_in(client):
    grandchild = "33333333-2222-4333-8444-555555555555"
    save(client, "Kh", grandchild, parent=OTHER_GAME)
    save(client, "draw", OTHER_GAME, parent=GAME)
    save(client, "Kh draw")
    assert list(Game.objects.values_list("family", flat=True)) == [GAME] * 3


def test_one_players_id_cannot_touch_anothers_game(client):
    save(client, WIN.first(3))
    assert board(save(Client(), "Kh"))["log"] == "Kh"
    assert board(Client().get(f"{WIN.address}?game={GAME}"))["log"] == ""
    assert sorted(Game.objects.values_list("log", flat=True)) == ["Kh", WIN.first(3)]


def test_a_post_needs_the_csrf_token_that_any_game_page_sets():
    client = Client(enforce_csrf_checks=True)
    token = client.get("/").cookies["csrftoken"].value
    assert save(client, "Kh").status_code == 403
    assert save(client, "Kh", csrfmiddlewaretoken=token).status_code == 200


def test_a_move_takes_a_fixed_few_queries(client, django_assert_num_queries):
    save(client, "Kh")
    # The key, the game last played, this one, and the update between a savepoint and its release.
    with django_assert_num_queries(6):
        save(client, WIN.first(20))


def broken_panel(request, game, now):
    raise RuntimeError("no standing")


def test_a_broken_panel_is_logged_and_never_fails_the_move(client, settings, caplog):
    settings.WIN_PANELS = [f"{__name__}.broken_panel"]
    assert board(save(client, WIN.log))["status"] == "won"
    assert "no standing" in caplog.text
