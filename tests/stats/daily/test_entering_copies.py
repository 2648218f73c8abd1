from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.players import merging
from stats.daily.models import Entry
from tests.games.calls import GAME
from tests.stats.daily.conftest import LINE, words_in
from tests.stats.daily.planting import PAR, the_long_way

pytestmark = pytest.mark.usefixtures("daily")


def carry(source, target):
    file = SimpleUploadedFile("games.json", source.get("/stats/export.json").content)
    target.post("/stats/import/", {"file": file})
    assert target.player.games.count() == source.player.games.count()


def test_an_imported_win_is_not_ranked_again(me, visitor):
    me.play(game=GAME)
    carry(me, other := visitor())
    assert Entry.objects.get() == me.entry
    assert "already ranked, from another browser" in words_in(other.play(game=GAME))


def test_nor_are_the_tries_that_came_with_it(me, visitor):
    for log in (LINE.first(6), the_long_way(LINE), LINE.log):
        me.play(log)
    carry(me, visitor())
    assert (Entry.objects.get(), me.entry.moves) == (me.entry, PAR)


def test_an_imported_game_is_ranked_once_it_is_played_on(me, visitor):
    me.play(LINE.first(6), game=GAME)
    carry(me, other := visitor())
    other.play(game=GAME)
    assert other.entry.won
    carry(other, me)
    assert Entry.objects.get() == other.entry


def test_strangers_who_share_an_id_are_both_ranked(me, visitor):
    me.play(game=GAME)
    visitor().play(the_long_way(LINE), game=GAME)
    assert [moves for _, _, moves in me.rows()] == [PAR, PAR + 9]


def test_so_are_friends_who_follow_one_link_and_make_the_same_moves(me, visitor, clock):
    me.play(game=GAME)
    clock.now += timedelta(minutes=5)
    visitor().play(game=GAME)
    assert [moves for _, _, moves in me.rows()] == [PAR, PAR]


@pytest.mark.parametrize("order", [1, -1])
def test_linking_the_two_browsers_keeps_the_entry(visitor, order):
    source, target = [visitor("Older"), visitor("Newer")][::order]
    source.play(game=GAME)
    carry(source, target)
    merging.merge(source.player, target.player)
    assert (Entry.objects.get(), target.entry.game) == (source.entry, GAME)
