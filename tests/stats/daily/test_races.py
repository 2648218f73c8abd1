"""Requests that meet, on real connections. Only PostgreSQL lets them into each other's way."""

import re
import uuid
from functools import partial

import pytest
from django.db import connection
from django.urls import reverse

from games.models import Game, Player
from games.players.erasing import delete
from games.players.identity import COOKIE
from stats.daily.models import Entry, Profile
from tests.stats.daily.conftest import LINE, TODAY
from tests.stats.daily.planting import fields
from tests.support.overtaking import meetings

pytestmark = [
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time"),
    pytest.mark.django_db(transaction=True),
    pytest.mark.usefixtures("daily"),
]


def saving(device, log, game=None):
    """As the outbox does it, with the key's copy."""
    headers = {"X-Player-Key": device.cookies[COOKIE].value}
    return lambda: device.post(*fields(TODAY, log, game=game), headers=headers).status_code


def another_tab(visitor, device):
    tab = visitor()
    tab.cookies[COOKIE] = device.cookies[COOKIE].value
    return tab


def linking(maker, taker):
    page = maker.post("/stats/link/code/", follow=True).text
    code = re.search(r'id="link-code"[^>]*>([^<]+)', page)[1]
    return lambda: taker.post("/stats/link/", {"code": code}).status_code


def erasing(device):
    return lambda: device.post("/stats/erase/").status_code


@pytest.fixture
def playing(visitor, settings):
    """Starts afresh with so many players, and gives each one's device and ranked game."""
    settings.RATE_LIMITS = {"all": 0}

    def make(count):
        Player.objects.all().delete()
        made = [(visitor(), uuid.uuid4()) for _ in range(count)]
        for device, game in made:
            device.play("draw undo", game=game)
        return made

    return make


@pytest.mark.parametrize("saver", [0, 1], ids=["kept", "gone"])
@pytest.mark.parametrize("new_game", [False, True])
def test_a_link_and_a_save_both_succeed(visitor, playing, saver, new_game):
    def prepare():
        devices = playing(2)
        device, game = devices[saver]
        save = saving(
            another_tab(visitor, device), f"draw undo {LINE.first(6)}", None if new_game else game
        )
        return save, linking(devices[0][0], devices[1][0])

    for statuses in meetings(prepare):
        assert statuses == (200, 302)
        assert (Player.objects.count(), Entry.objects.get().cleared) == (1, 4)


@pytest.mark.parametrize("new_game", [False, True])
def test_an_erasure_takes_a_save_that_it_meets(visitor, playing, new_game):
    def prepare():
        [(device, game)] = playing(1)
        save = saving(device, f"draw undo {LINE.first(6)}", None if new_game else game)
        return save, erasing(another_tab(visitor, device))

    for saved, erased in meetings(prepare):
        assert (saved in (200, 410), erased) == (True, 302)
        assert not Game.objects.exists()


def test_pruning_takes_a_save_that_it_meets(playing):
    def prepare():
        [(device, game)] = playing(1)
        pruning = partial(delete, Player.objects.all())
        return saving(device, f"draw undo {LINE.first(6)}", game), pruning

    for saved, _deleted in meetings(prepare):
        assert saved == 200
        assert not Game.objects.filter(log="draw undo").exists()


def test_an_erasure_and_the_stopping_of_an_import_both_succeed(visitor, playing):
    def prepare():
        [(device, _)] = playing(1)
        job = device.player.imports.create(name="games.json", digest="", profile=b"", total=1)
        job.batches.create(first=0, games=b"")
        stop = reverse("personal:remove-import", args=[job.pk])
        return lambda: device.post(stop).status_code, erasing(another_tab(visitor, device))

    for stopped, erased in meetings(prepare):
        assert (stopped in (302, 410, 503), erased) == (True, 302)
        assert not Player.objects.exists()


def test_an_erasure_that_meets_a_link_leaves_none_of_the_games(visitor, playing):
    def prepare():
        (older, _), (newer, game) = playing(2)
        return erasing(another_tab(visitor, newer)), linking(newer, older), game

    for erased, linked, game in meetings(prepare):
        assert (erased, linked in (302, 400)) == (302, True)
        assert not Game.objects.filter(uuid=game).exists()


def test_two_first_tries_at_once_make_one_entry(visitor, playing):
    def prepare():
        playing(0)
        me = visitor("Nefer")
        return saving(me, "draw"), saving(another_tab(visitor, me), LINE.log)

    for statuses in meetings(prepare):
        assert (statuses, Entry.objects.get().won) == ((200, 200), True)


def test_a_new_player_saves_a_nickname_twice_at_once(visitor, playing):
    def prepare():
        playing(0)
        me = visitor()
        me.get("/player/")
        return [partial(tab.choose, nickname="Nefer") for tab in (me, another_tab(visitor, me))]

    for answers in meetings(prepare):
        assert [answer.status_code for answer in answers] == [302, 302]
        assert (Player.objects.count(), Profile.objects.get().nickname) == (1, "Nefer")


def test_a_first_try_that_meets_leaving_the_board_is_off_it(visitor, playing):
    def prepare():
        playing(0)
        me = visitor("Nefer")
        return saving(me, "draw"), partial(another_tab(visitor, me).choose, off_board="on")

    for _ in meetings(prepare):
        assert not Entry.objects.get().is_ranked


def test_a_player_asks_for_two_codes_at_once(visitor, playing):
    def prepare():
        [(me, _)] = playing(1)
        return [partial(tab.post, "/stats/link/code/") for tab in (me, another_tab(visitor, me))]

    for answers in meetings(prepare):
        assert [answer.status_code for answer in answers] == [302, 302]
