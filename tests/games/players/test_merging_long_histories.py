import pytest

from games.players import merging
from stats.daily.models import Profile
from tests.stats.personal.browsers import Browser

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("more", "stays"), [(2, "older"), (3, "newer")])
def test_a_much_longer_history_stays_where_it_is(monkeypatch, more, stays):
    monkeypatch.setattr(merging, "MUCH_LONGER", 3)
    older, newer = Browser(), Browser()
    older.lose()
    newer.repeat(newer.win(), more)
    Profile.objects.create(player=older.player, nickname="Mum")
    players = {"older": older.player, "newer": newer.player}

    newer.enter(older.show_code())
    assert older.player == newer.player == players[stays]
    assert (older.player.games.count(), Profile.of(older.player).nickname) == (2 + more, "Mum")
