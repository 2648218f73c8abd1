from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.dailies import dailies
from games.engine import KING_TUT
from games.engine import Deal as Layout
from games.models import Deal
from stats.daily import scheduling
from tests.stats.daily.conftest import DAY, NOON, TODAY

pytestmark = pytest.mark.usefixtures("clock")


SHELF = Deal.objects.filter(shelf="daily")


def withheld(layout):
    return dailies().why_withheld(KING_TUT, layout, timezone.now())


def test_the_solver_waits_until_the_date_is_over_everywhere(clock):
    layout = scheduling.get_or_schedule(TODAY, NOON).deal.layout
    resuited = Layout.parse(str(Layout(layout.cards)).translate(str.maketrans("cdhs", "dhsc")))
    forms = layout, Layout(layout.cards), resuited
    clock.now = datetime(2031, 5, 15, 11, 59, tzinfo=UTC)
    assert all("the daily for 14 May" in withheld(form) for form in forms)
    clock.now += timedelta(minutes=1)
    assert not any(map(withheld, forms))


def test_the_solver_keeps_coming_dailies_and_their_dates():
    coming = scheduling.get_or_schedule(TODAY + 9 * DAY, NOON).deal
    for deal in (coming, SHELF.filter(daily=None).first()):
        assert withheld(deal.layout).startswith("This deal is kept for a daily.")
    assert not withheld(Layout.numbered(1))
