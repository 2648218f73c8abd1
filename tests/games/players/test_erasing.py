"""An erasure holds nobody up, and nothing undoes it."""

import uuid

import pytest
from django.core import serializers
from django.test import Client
from django_tasks_db.models import DBTaskResult

from games.models import Game, Help, Player, PlayerKey, locks
from games.players import erasing, merging
from games.players.identity import COOKIE
from stats.daily.models import Profile
from tests.games.calls import save

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def post(django_capture_on_commit_callbacks):
    def committed(browser, address):
        with django_capture_on_commit_callbacks(execute=True):
            browser.post(address)

    return committed


def playing(games=1):
    browser = Client()
    for deal in range(1, games + 1):
        save(browser, "hint draw", uuid.uuid4(), deal=deal)
    return browser, browser.cookies[COOKIE].value


def back_up():
    """Gives the function that restores the players, and starts the site again."""
    rows = [row for model in (Player, PlayerKey, Game) for row in model.objects.all()]
    dump = serializers.serialize("json", rows)

    def restore():
        PlayerKey.objects.all().delete()
        Player.objects.all().delete()
        for row in serializers.deserialize("json", dump):
            row.save()
        erasing.repeat_revocations()

    return restore


def is_told(key):
    return save(Client(), "draw", key=key).status_code == 410


def test_a_long_history_is_out_of_reach_at_once_and_goes_in_batches(monkeypatch):
    monkeypatch.setattr(erasing, "BATCH", 2)
    browser, key = playing(games=5)
    Profile.objects.create(player=Player.objects.get(), nickname="Ann")
    browser.post("/stats/erase/")
    assert (is_told(key), Profile.objects.count(), Game.objects.count()) == (True, 0, 3)

    left = []
    monkeypatch.setattr(locks.time, "sleep", lambda _: left.append(Game.objects.count()))
    queued = DBTaskResult.objects.get(task_path=erasing.finish_deleting.module_path)
    queued.task.call(*queued.args_kwargs["args"])
    assert [model.objects.count() for model in (Player, Game, Help)] == [0, 0, 0]
    assert left[:2] == ([1, 0] if locks.connection.vendor == "sqlite" else [])


def test_a_link_that_was_under_way_takes_none_of_an_erased_history(monkeypatch):
    monkeypatch.setattr(erasing, "BATCH", 1)
    (browser, _), _ = playing(games=3), playing()
    erased, other = Player.objects.order_by("pk")
    browser.post("/stats/erase/")
    assert merging.merge(erased, other) == other
    assert other.games.count() == 1


def test_a_restore_brings_back_no_erased_player_and_keeps_the_others(post):
    (browser, key), _ = playing(), playing(games=2)
    restore = back_up()
    newcomer, later_key = playing()
    for leaving in (browser, newcomer):
        post(leaving, "/stats/erase/")
    restore()
    assert (Player.objects.count(), Game.objects.count()) == (1, 2)
    assert is_told(key)
    assert is_told(later_key)


@pytest.mark.parametrize("then_erased", [False, True])
def test_a_restore_lets_no_unlinked_browser_back_in(post, then_erased):
    old_phone, key = playing()
    restore = back_up()
    new_phone, _ = playing()
    merging.merge(*Player.objects.all())
    post(old_phone, "/stats/unlink/")
    if then_erased:
        post(new_phone, "/stats/erase/")
    restore()
    assert is_told(key)
    assert Game.objects.count() == (0 if then_erased else 1)


def test_a_key_that_the_file_never_heard_of_stays_revoked():
    browser, key = playing()
    restore = back_up()
    browser.post("/stats/erase/")
    erasing.repeat_revocations()
    restore()
    assert is_told(key)


def test_a_line_that_was_cut_short_spoils_no_other(post, tmp_path):
    (tmp_path / "revoked-keys").write_text("\nerased 2026-01-01T00:00:00+00:00 2025-12")
    browser, _ = playing()
    restore = back_up()
    post(browser, "/stats/erase/")
    restore()
    assert not Game.objects.exists()


def test_erasing_games_that_the_server_has_lost_stops_them_being_sent_again():
    browser, key = playing()
    Player.objects.all().delete()
    browser.post("/stats/erase/")
    assert is_told(key)
