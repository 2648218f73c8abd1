from datetime import date

import pytest

from games.deals.dailies import Kind
from stats.daily.models import Seed
from tests.stats.daily.conftest import DAY, NOON, TODAY
from tests.stats.daily.planting import line_on, plant, plant_all


def test_the_calendar_names_each_days_result(me):
    crowned, won, late, tried = days = [TODAY - count * DAY for count in range(1, 5)]
    for day in days:
        plant_all(day)
    for kind in Kind:
        me.play(day=crowned, kind=kind)
    me.play(day=won, kind=Kind.PYRAMID)
    me.play(day=won, kind=Kind.SPECIAL)
    me.play("draw", day=won)
    me.play(day=late, local_date=str(TODAY))
    me.play(line_on(tried).first(6), day=tried)
    page = me.get("/today/").text
    for label in (
        "14 May, today: not played",
        "13 May: all three won, a crown",
        "12 May: 2 of 3 won",
        "11 May: 1 of 3 won on another day",
        "10 May: tried",
    ):
        assert f'aria-label="{label}"' in page
    assert "/today/2031-05-15/" not in page


@pytest.mark.parametrize(
    ("asked", "month", "before", "after"),
    [
        ("2031-04", 4, True, True),
        ("0001-01", 2, False, True),
        ("9999-12", 5, True, False),
        ("soon", 5, True, False),
    ],
)
def test_the_calendar_runs_from_the_first_daily_to_today(me, asked, month, before, after):
    Seed.of_site(NOON)
    page = me.get("/today/", {"month": asked})
    assert page.context["month"].first == date(2031, month, 1)
    assert ('rel="prev"' in page.text, 'rel="next"' in page.text) == (before, after)


@pytest.mark.parametrize("days_ahead", [3, 10])
def test_the_calendar_gives_away_no_coming_daily(me, days_ahead):
    day = plant(TODAY + days_ahead * DAY).date
    me.play("draw", day=day, local_date=str(TODAY))
    assert f"/today/{day}/" not in me.get("/today/").text


def test_a_months_days_won_earn_a_medal_whenever_they_were_made(me):
    days = [plant(TODAY - count * DAY).date for count in range(8)]
    me.play("draw", day=days[7])
    for day in days[:6]:
        me.play(day=day)
    me.play(kind=plant(TODAY, Kind.PYRAMID).kind)
    assert "Win on 1 more day for bronze" in me.reads("/today/")
    me.play(day=days[6], local_date=str(TODAY))
    assert "Bronze, for 7 days won. 7 more for silver." in me.reads("/today/")
    assert "7 more days for bronze" in me.reads("/today/?month=2031-04")


@pytest.mark.parametrize(
    ("wins", "medal", "more"), [(13, "bronze", 1), (14, "silver", 11), (25, "gold", 0)]
)
def test_each_medal_takes_its_days(me, wins, medal, more):
    for number in range(1, wins + 1):
        # Each has other suits only for 23 days.
        kind = Kind.KING_TUT if number < 20 else Kind.PYRAMID
        me.play(day=plant(date(2031, 4, number), kind).date, kind=kind)
    month = me.get("/today/?month=2031-04").context["month"]
    assert (month.medal, month.days_to_next_medal) == (medal, more)
