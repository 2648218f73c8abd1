"""Changes to a circle that meet, on real connections."""

import pytest
from django.db import connection

from games.models import Player
from games.players import limits
from stats.circles.models import Circle, Member
from tests.stats.circles.conftest import join, make_circle, own
from tests.support.overtaking import meetings

pytestmark = [
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time"),
    pytest.mark.django_db(transaction=True),
]


@pytest.fixture
def couple(visitor, settings):
    settings.RATE_LIMITS = {"all": 0}

    def make():
        Player.objects.all().delete()
        link = make_circle(mum := visitor())
        return link, mum, join(visitor(), link, "Ana")

    return make


def posting(player, address, **fields):
    return lambda: player.post(address, fields).status_code


def test_of_two_who_want_the_last_seat_one_gets_it(couple, visitor, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMBERS", 3)

    def prepare():
        link, *_ = couple()
        return [posting(visitor(), link, nickname=name) for name in ("Bob", "Cy")]

    for statuses in meetings(prepare):
        assert (sorted(statuses), Member.objects.count()) == ([302, 400], 3)


def test_the_last_two_leave_no_empty_circle(couple):
    def prepare():
        link, mum, ana = couple()
        return posting(mum, own(link, "leave/")), posting(ana, "/stats/erase/")

    for statuses in meetings(prepare):
        assert (statuses, Circle.objects.count()) == ((302, 302), 0)
