"""A game's own record says whether it was helped."""

from datetime import UTC, datetime

import pytest
from django.test import Client

from games.models import Game
from games.players.merging import merge
from tests.games.calls import GAME, OTHER_GAME, board, press, save
from tests.support.lines import WIN

pytestmark = pytest.mark.django_db


def at(hour):
    return datetime(2024, 3, 1, hour, tzinfo=UTC)


NOON = {"started_at": at(10), "ended_at": at(12)}


def is_helped(game=GAME):
    return Game.objects.get(uuid=game).helped


@pytest.mark.parametrize(
    ("log", "helped_at", "helped"),
    [
        ("Kh draw", None, False),
        ("Kh hint draw", None, True),
        ("Kh hint undo", None, True),
        ("Kh hint", None, False),
        ("Kh", at(11), True),
        ("Kh", at(13), False),
        ("hint Kh", at(13), True),
        ("", at(11), False),
    ],
)
def test_a_move_after_help_marks_a_game(client, log, helped_at, helped):
    save(client, log, helped_at=helped_at, **NOON)
    assert is_helped() == helped


def test_word_of_help_marks_no_move_that_is_stored_already(client):
    save(client, WIN.log, **NOON)
    save(client, "hint Kh", OTHER_GAME, helped_at=at(9), **NOON)
    save(client, WIN.log, helped_at=at(11), **NOON)
    assert (is_helped(), Game.objects.get(uuid=GAME).helped_at) == (False, at(12))


@pytest.mark.parametrize(("moved_at", "helped"), [(14, True), (12, False)])
def test_a_move_from_a_device_that_has_not_heard_of_a_review_goes_by_its_time(
    client, moved_at, helped
):
    save(client, "Kh", helped_at=at(13), started_at=at(10), ended_at=at(11))
    save(client, "Kh draw", started_at=at(10), ended_at=at(moved_at))
    assert is_helped() == helped


def test_linking_changes_no_game(client):
    save(client, WIN.log, **NOON)
    save(Client(), "hint Kh", OTHER_GAME, helped_at=at(9), started_at=at(9), ended_at=at(9))
    before = list(Game.objects.values_list("uuid", "helped", "helped_at", "given_up_at"))
    merge(*(game.player for game in Game.objects.all()))
    assert set(Game.objects.values_list("uuid", "helped", "helped_at", "given_up_at")) == {*before}


def test_without_a_script_the_server_writes_earlier_help_before_the_next_move(client):
    save(client, WIN.log, helped_at=at(13), **NOON)
    page = press(client, client.get(WIN.address), card="Kh")
    assert board(press(client, page, do="stock"))["log"] == "hint Kh draw"
    assert (is_helped(), is_helped(board(page)["game"])) == (False, True)
