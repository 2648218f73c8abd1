"""The question that a first win asks."""

import pytest

from stats.daily.models import Profile
from tests.games.calls import GAME
from tests.stats.daily.conftest import DAY, LINE, TODAY
from tests.stats.daily.planting import plant

pytestmark = pytest.mark.usefixtures("daily")


def asks(response):
    return 'id="naming"' in response.text


def test_only_the_first_win_asks_for_a_name(me, visitor, clock):
    assert not asks(me.play(LINE.first(6)))
    assert asks(me.play())
    assert not asks(me.play())
    clock.now += DAY
    assert not asks(me.play(day=plant(TODAY + DAY).date))
    assert not asks(visitor("Nefer").play())


def test_without_a_script_the_answer_leads_back_to_the_win(me):
    me.play(game=GAME)

    def answer(nickname):
        fields, page = {"nickname": nickname, "game": GAME}, {"Accept": "text/html"}
        return me.post("/daily/name/", fields, headers=page, follow=True)

    refused, saved = answer("W" * 25), answer("<Nefer>")
    assert (asks(refused), "at most 24 characters" in refused.text) == (True, True)
    assert (asks(saved), "You appear as &lt;Nefer&gt;" in saved.text) == (False, True)
    assert f'data-game="{GAME}"' in saved.text


def test_the_answer_leaves_a_player_off_the_board(me):
    me.choose(off_board="on")
    assert me.post("/daily/name/", {"nickname": "Nefer"}).status_code == 200
    assert me.post("/daily/name/", {"nickname": " "}).status_code == 400
    assert (Profile.objects.get().nickname, Profile.objects.get().off_board) == ("Nefer", True)
