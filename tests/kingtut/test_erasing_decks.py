"""A deck that a player pasted is theirs, and goes when they do."""

import uuid
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games import engine
from games.analysis.queue import tasks
from games.models import Deal, Game, Player, deals
from games.players import erasing
from games.saving.help import note_help
from stats.daily.models import Daily
from tests.games.calls import save

pytestmark = pytest.mark.django_db


def deck(number):
    return "".join(map(str, reversed(engine.Deal.numbered(number).cards)))


def play(client, deal):
    assert save(client, "draw", uuid.uuid4(), rules="king-tut", deal=deal).status_code == 200
    return Game.objects.latest("pk")


def erase(client, player):
    client.post("/stats/erase/")


def prune(client, player):
    Player.objects.filter(pk=player.pk).update(seen_at=timezone.now() - timedelta(days=900))
    call_command("prune")


def solved_only(number):
    return Deal.objects.row_for(engine.KING_TUT, engine.Deal.parse(deck(number)))


@pytest.mark.parametrize("remove", [erase, prune])
def test_a_players_decks_go_unless_something_else_needs_them(client, remove):
    now = timezone.now()
    _, shared, helped, noted, daily, _ = (play(client, deck(n)).deal for n in range(1, 7))
    numbered = play(client, 50_000_001).deal
    player = Player.objects.get()
    note_help(player, solved_only(7), now)
    other = play(Client(), shared.code).player
    note_help(other, helped, now)
    Deal.objects.filter(pk=noted.pk).update(note="Keep this one")
    Daily.objects.create(date="2020-01-01", deal=daily)

    remove(client, player)

    assert Player.objects.get() == other
    assert set(Deal.objects.filter(shelf="")) == {shared, helped, noted, daily, numbered}


def test_a_deck_that_was_only_solved_waits_for_pruning(client):
    nobodys = Deal.objects.filter(pk=solved_only(1).pk)
    erase(client, play(client, deck(2)).player)
    assert nobodys.exists()
    call_command("prune")
    assert not nobodys.exists()


def test_a_search_under_way_does_not_bring_an_erased_deck_back(client, monkeypatch):
    game, examine = play(client, deck(1)), tasks.examine

    def erased_meanwhile(*args, **kwargs):
        erase(client, game.player)
        return examine(*args, **kwargs)

    monkeypatch.setattr(tasks, "examine", erased_meanwhile)
    tasks.search_deal.call(game.deal_id)
    assert not Deal.objects.filter(number=None).exists()


@pytest.mark.django_db(transaction=True)
def test_a_first_move_is_saved_though_its_deck_was_just_erased(client, monkeypatch):
    leaving, row_for = [play(client, deck(1)).player], deals.DealQuerySet.row_for

    def erased_meanwhile(*args):
        row = row_for(*args)
        if leaving:
            erasing.erase(leaving.pop(), timezone.now())
        return row

    monkeypatch.setattr(deals.DealQuerySet, "row_for", erased_meanwhile)
    assert play(Client(), deck(1)) == Game.objects.get()
