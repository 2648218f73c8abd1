from datetime import UTC, date, datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from games.deals.dailies import Kind
from stats.daily.models import Entry
from stats.daily.streaks import Streak, streak_in
from tests.stats.daily.conftest import DAY, TODAY
from tests.stats.daily.planting import plant, plant_all
from tests.support.node import node_module


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ([], Streak(0, 0)),
        ([0, 1, 2], Streak(3, 3)),
        ([1, 2], Streak(2, 2)),
        ([2, 3], Streak(0, 2)),
        ([0, 2, 3, 4], Streak(1, 3)),
        ([-1, 0, 1], Streak(3, 3)),
    ],
)
def test_a_streak_lasts_until_a_day_is_missed(days_ago, streak):
    assert streak_in([TODAY - count * DAY for count in days_ago], TODAY) == streak


def test_a_win_on_any_daily_keeps_the_streak_and_three_on_a_day_count_once(me):
    for back, kinds in enumerate([Kind, [Kind.PYRAMID], [Kind.SPECIAL]]):
        day = TODAY - back * DAY
        plant_all(day)
        for kind in kinds:
            me.play(day=day, kind=kind)
    assert me.get("/today/").context["streak"] == Streak(3, 3)


def test_a_try_at_one_daily_does_not_make_a_late_win_on_another_count(me):
    day = TODAY - DAY
    plant_all(day)
    me.play("draw", day=day)
    me.play(day=day, kind=Kind.PYRAMID, local_date=str(TODAY))
    assert me.get("/today/").context["streak"] == Streak(0, 0)


def test_a_win_sent_very_late_mends_the_streak_and_a_past_day_does_not(me, clock):
    days = [plant(TODAY - count * DAY).date for count in (9, 8, 7, 6)]
    for day in (days[0], days[2]):
        me.play(day=day)
    me.play(day=days[3], local_date=str(TODAY))
    assert me.get("/daily/rankings/").context["streak"].best == 1
    me.play(day=days[1])
    assert me.get("/daily/rankings/").context["streak"].best == 3
    assert not Entry.objects.exists()


CLOCK_CHANGES = {
    "America/New_York": [date(2031, 3, 9), date(2031, 11, 2)],
    "Europe/London": [date(2031, 3, 30), date(2031, 10, 26)],
    "Pacific/Auckland": [date(2031, 4, 6), date(2031, 9, 28)],
}


@pytest.mark.parametrize("zone", CLOCK_CHANGES)
def test_the_browser_repeats_and_skips_no_date_across_a_clock_change(monkeypatch, zone):
    monkeypatch.setenv("TZ", zone)
    starts = [datetime.combine(change - 4 * DAY, time(), UTC) for change in CLOCK_CHANGES[zone]]
    moments = [start + halves * DAY / 48 for start in starts for halves in range(6 * 48)]
    with node_module(Path(__file__).with_name("days.js")) as call:
        readings = call("readings", [1000 * moment.timestamp() for moment in moments])
    for moment, (held, next_deal) in zip(moments, readings, strict=True):
        today = moment.astimezone(ZoneInfo(zone)).date()
        assert held == [str(today + days * DAY) for days in range(4)]
        assert next_deal == 1000 * datetime.combine(today + DAY, time(), ZoneInfo(zone)).timestamp()


@pytest.mark.parametrize(
    ("zone", "change"), [(zone, day) for zone, days in CLOCK_CHANGES.items() for day in days]
)
def test_a_streak_holds_across_a_clock_change(me, clock, zone, change):
    for days, at in enumerate([time(0, 1), time(23, 59), time(0, 1), time(23, 59)], -1):
        day = plant(change + days * DAY).date
        local = datetime.combine(day, at, ZoneInfo(zone))
        clock.now = local.astimezone(UTC)
        me.cookies["kingtut_offset"] = int(local.utcoffset().total_seconds() // 60)
        assert me.get("/daily/").context["record"]["daily"] == day
        answer = me.play(day=day)
    assert "Streak: 4 days." in answer.text
    assert Entry.objects.count() == 4
