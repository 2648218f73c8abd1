"""What a move gives up, whichever device it comes from."""

import uuid
from datetime import UTC, datetime

import pytest
from django.test import Client

from games.models import Game, Player, prepared
from games.players.merging import merge
from games.saving import sync
from tests.games.calls import GAME, OTHER_GAME, save
from tests.support.lines import DEAD_END, WIN

pytestmark = pytest.mark.django_db


def at(hour):
    return datetime(2024, 3, 1, hour, tzinfo=UTC)


def during(began, ended=None):
    return {"started_at": at(began), "ended_at": at(ended or began)}


def marks():
    return Game.objects.values_list("moved_on", "given_up_at").get(uuid=GAME)


@pytest.mark.parametrize(
    ("then", "lost"),
    [
        ({"log": "Kh", **during(5)}, True),
        ({"log": "draw", "rules": "pyramid", **during(5, 6)}, True),
        ({"log": "hint", **during(5)}, False),
        ({"log": "Kh", **during(2)}, False),
        ({"log": "Kd", "deal": DEAD_END.deal, "parent": GAME, **during(5)}, False),
    ],
    ids=["a move", "under other rules", "a hint alone", "a move from before it", "a retry"],
)
def test_a_dead_end_is_lost_by_a_move_in_any_other_game(client, then, lost):
    save(client, DEAD_END.log, deal=DEAD_END.deal, **during(3, 4))
    save(client, game=OTHER_GAME, **then)
    assert marks() == ((True, at(5)) if lost else (False, None))


def test_so_is_one_that_is_left_for_an_older_game(client):
    save(client, "Kh", OTHER_GAME, **during(1))
    save(client, DEAD_END.log, deal=DEAD_END.deal, **during(3, 4))
    save(client, "Kh draw", OTHER_GAME, **during(1, 5))
    assert marks() == (True, at(4))


def test_undo_at_a_dead_end_costs_nothing(client):
    save(client, DEAD_END.log, deal=DEAD_END.deal, **during(3, 4))
    save(client, f"{DEAD_END.log} undo", deal=DEAD_END.deal, **during(3, 5))
    save(client, "Kh", OTHER_GAME, **during(6))
    assert marks() == (False, None)


@pytest.mark.parametrize(
    ("before", "deal", "lost"),
    [("Kh", WIN.deal, True), (WIN.log, WIN.deal, False), ("Kh", "29", False)],
    ids=["unfinished", "won", "on another deal"],
)
def test_another_try_replaces_the_unfinished_one(client, before, deal, lost):
    save(client, before, **during(1))
    save(client, "draw", OTHER_GAME, deal=deal, **during(2))
    assert marks() == ((True, at(2)) if lost else (False, None))


def test_playing_on_in_a_try_loses_none_that_a_link_brought_meanwhile(client):
    save(client, "draw", OTHER_GAME, **during(2))
    save(Client(), "Kh", **during(1))
    save(client, "draw", uuid.uuid4(), deal="29", **during(3))
    merge(*Player.objects.all())
    save(client, "draw draw", OTHER_GAME, **during(2, 9))
    assert marks() == (False, None)


def test_a_move_is_not_written_over_a_giving_up_that_it_has_not_seen(client):
    save(client, "Kh", **during(1))
    as_read = Game.objects.get()
    sync.give_up(Game.objects.get(), at(2))
    assert not prepared.update_if_unchanged(as_read, {"log": "Kh draw"})


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("other_copy", "moved_on"), [("Kh hint", True), ("Kh draw", False)])
def test_a_game_stays_given_up_until_a_move_comes_whatever_the_clocks_say(
    client, order, other_copy, moved_on
):
    given_up = {"log": "Kh", "moved_on": "1", "given_up_at": at(9)}
    for copy in [given_up, {"log": other_copy}][::order]:
        save(client, **copy, **during(1))
    assert marks() == (moved_on, at(9))
