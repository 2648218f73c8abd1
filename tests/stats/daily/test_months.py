from datetime import date

import pytest

from stats.daily.models import Seed
from stats.daily.months import Day, DayResult, Kind, Month
from tests.stats.daily.conftest import DAY, NOON, TODAY
from tests.stats.daily.planting import PAR, line_on, plant


def test_the_calendar_names_each_result(me):
    won, late, tried = (plant(TODAY - count * DAY).date for count in (1, 2, 3))
    me.play(day=won)
    me.play("draw", day=won)
    me.play(day=late, local_date=str(TODAY))
    me.play(line_on(tried).first(6), day=tried)
    page = me.get("/daily/rankings/").text
    for label in (
        "14 May, today: not played",
        f"13 May: won in {PAR} moves",
        f"12 May: won in {PAR} moves on another day",
        "11 May: cleared 4 of 28 cards",
    ):
        assert f'aria-label="{label}"' in page
    assert "/daily/2031-05-15/" not in page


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
    shown = me.get("/daily/rankings/", {"month": asked}).context["month"]
    assert shown.first == date(2031, month, 1)
    assert (bool(shown.before), bool(shown.after)) == (before, after)


@pytest.mark.parametrize("days_ahead", [3, 10])
def test_the_calendar_gives_away_no_coming_daily(me, days_ahead):
    day = plant(TODAY + days_ahead * DAY).date
    me.play("draw", day=day, local_date=str(TODAY))
    assert f"/daily/{day}/" not in me.get("/daily/rankings/").text


def test_a_months_wins_earn_a_medal_whenever_they_were_made(me):
    days = [plant(TODAY - count * DAY).date for count in range(8)]
    me.play("draw", day=days[7])
    for day in days[:6]:
        me.play(day=day)
    assert "1 win to bronze" in me.reads()
    me.play(day=days[6], local_date=str(TODAY))
    assert "Bronze, for 7 wins. 7 more for silver." in me.reads()
    assert "7 wins to bronze" in me.reads("/daily/rankings/?month=2031-04")


@pytest.mark.parametrize(
    ("wins", "medal", "more"), [(13, "bronze", 1), (14, "silver", 11), (25, "gold", 0)]
)
def test_each_medal_takes_its_wins(wins, medal, more):
    won = Day(
        TODAY, playable=True, result=DayResult(Kind.WON, PAR, 28, helped=False, imported=False)
    )
    month = Month(TODAY, [[won] * wins], None, None)
    assert (month.medal, month.wins_to_next_medal) == (medal, more)
