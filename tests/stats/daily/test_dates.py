from datetime import UTC, datetime, timedelta

from games.saving.dates import is_over
from stats.daily import dates
from tests.stats.daily.conftest import DAY, TODAY


def test_a_date_lasts_from_the_first_zone_to_the_last():
    tick = timedelta(microseconds=1)
    begins, ends = datetime(2031, 5, 13, 10, tzinfo=UTC), datetime(2031, 5, 15, 12, tzinfo=UTC)
    assert [dates.has_begun(TODAY, at) for at in (begins - tick, begins)] == [False, True]
    assert [is_over(TODAY, at) for at in (ends - tick, ends)] == [False, True]
    closes = ends + 4 * DAY
    assert [dates.is_final(TODAY, at) for at in (closes - tick, closes)] == [False, True]
