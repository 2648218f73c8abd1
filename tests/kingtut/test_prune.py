import uuid
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.models import Game, Player, PlayerKey, locks
from games.players import erasing
from kingtut.management.commands import prune

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _players(db):
    for days in (0, 29, 31, 32, 900):
        Client().post(f"/games/{uuid.uuid4()}/", {"rules": "king-tut", "deal": 1, "log": "draw"})
        newest = Player.objects.filter(pk=Player.objects.latest("pk").pk)
        newest.update(seen_at=timezone.now() - timedelta(days=days))


def test_players_long_gone_go_with_their_games_and_keys(capsys, monkeypatch):
    monkeypatch.setattr(prune, "BATCH", 2)
    recent = list(Player.objects.order_by("pk")[:2])
    call_command("prune", days=30)
    assert "Deleted 3 players and 3 games" in capsys.readouterr().out
    assert list(Player.objects.order_by("pk")) == recent
    assert Game.objects.count() == PlayerKey.objects.count() == 2


def test_a_dry_run_only_counts(capsys):
    call_command("prune", dry_run=True)
    assert "Would delete 1 player and 1 game," in capsys.readouterr().out
    assert Player.objects.count() == 5


def test_it_never_takes_todays_players():
    with pytest.raises(CommandError, match="--days"):
        call_command("prune", days=0)


def test_the_write_lock_is_left_free_after_each_batch(monkeypatch):
    pauses = []
    monkeypatch.setattr(prune, "BATCH", 2)
    monkeypatch.setattr(locks, "sleep", lambda _: pauses.append(Player.objects.count()))
    call_command("prune", days=30)
    assert pauses == ([3, 2] if connection.vendor == "sqlite" else [])


def test_a_long_history_goes_too(monkeypatch):
    monkeypatch.setattr(erasing, "BATCH", 1)
    call_command("prune", days=30)
    assert Player.objects.count() == Game.objects.count() == 2


def test_an_erased_key_is_never_forgotten():
    erasing.erase(Player.objects.latest("pk"), timezone.now() - timedelta(days=900))
    call_command("prune")
    assert PlayerKey.objects.filter(player=None).count() == 1
