"""Linking, export, erasing and pruning."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.players import merging
from stats.circles.models import Challenge, Circle, Member, Rival
from tests.games.calls import GAME
from tests.stats.circles.conftest import join, make_circle, members, own
from tests.stats.daily.conftest import LINE, erase, prune, words_in

pytestmark = pytest.mark.usefixtures("daily")


def load(player, export):
    file = SimpleUploadedFile("games.json", json.dumps(export).encode())
    return words_in(player.post("/stats/import/", {"file": file}, follow=True))


def test_linked_devices_hold_one_seat_and_the_keeper_stays_the_keeper(me, visitor):
    me.play("draw")
    phone, ana = visitor(), visitor()
    phone.play(game=GAME)
    link, work = make_circle(phone), make_circle(phone, "Work", nickname="Boss")
    dare = phone.post("/challenge/", {"game": GAME}).url
    join(ana, link, "Ana")
    for address in (link, dare):
        join(me, address, "Mum")
    merging.merge(me.player, phone.player)
    assert (members(ana, link), members(me, work)) == (["Mum", "Ana"], ["Boss"])
    assert "Delete the circle" in me.reads(own(link))
    assert (Challenge.objects.get().maker, Rival.objects.get().name) == (me.player, "Mum")


@pytest.mark.parametrize("delete", [erase, prune])
def test_a_deleted_player_leaves_every_group_and_no_empty_one_stays(family, delete):
    link, mum, ana, _ = family
    make_circle(mum, "Alone")
    mum.play(game=GAME)
    ana.play(game=GAME)
    join(ana, mum.post("/challenge/", {"game": GAME}).url, "Ana")
    join(mum, ana.post("/challenge/", {"game": GAME}).url, "Mum")
    delete(mum)
    assert (members(ana, link), Circle.objects.count()) == (["Ana", "Bob"], 1)
    assert "Delete the circle" in ana.reads(own(link))
    assert Rival.objects.get().player == ana.player


def test_pruning_all_its_members_at_once_takes_the_circle(family):
    prune(*family[1:])
    assert not Circle.objects.exists()


def test_an_export_has_only_the_players_own_part_and_leads_back_in(family, me):
    link, mum, ana, _ = family
    ana.play(game=GAME)
    dare = ana.post("/challenge/", {"game": GAME}).url
    join(mum, dare, "Mum")
    join(ana, dare, "Annie")
    answer = ana.get("/stats/export.json")
    export = answer.json()
    assert export["circles"] == [{"code": link.split("/")[2], "name": "Family", "nickname": "Ana"}]
    challenge = {"rules": "king-tut", "deal": LINE.deal, "nickname": "Annie"}
    assert export["challenges"] == [challenge | {"code": dare.split("/")[2]}]
    assert "Mum" not in answer.text

    offer = "Join the circle “Family” again"
    assert (offer in load(ana, export), offer in load(me, export)) == (False, True)
    assert members(mum, link) == ["Ana", "Mum", "Bob"]


@pytest.mark.parametrize(
    "circles", [7, "x", [7, None, {}], [{"code": "\0" * 12, "nickname": "A"}], [{"nickname": []}]]
)
def test_damaged_circles_do_not_hold_up_the_games(family, me, circles):
    family[1].play()
    export = family[1].get("/stats/export.json").json() | {"circles": circles}
    assert ("1 game was added" in load(me, export), Member.objects.count()) == (True, 3)
