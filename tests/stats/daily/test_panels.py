"""What the summary of a daily's win says."""

from pathlib import Path

from games.deals.dailies import Kind
from stats.daily.months import MEDALS
from tests.stats.daily.conftest import DAY, TODAY, words_in
from tests.stats.daily.planting import plant, plant_all
from tests.support.node import node_module

ROOT = Path(__file__).parents[3]


def test_it_gives_the_place_and_the_streak_and_asks_for_nothing(daily, me):
    answer = me.play()
    assert words_in(answer).endswith("You are the only player so far. Streak: 1 day.")
    assert "<input" not in answer.text


def test_the_third_win_of_a_day_earns_the_crown(me):
    plant_all(TODAY)
    assert ["a crown" in me.play(kind=kind).text for kind in Kind] == [False, False, True]
    assert "a crown" not in me.play().text


def test_the_win_that_earns_a_medal_says_so(me):
    days = [TODAY - back * DAY for back in range(8)]
    for day in days:
        plant(day)
    assert ["bronze medal" in me.play(day=day).text for day in days[:7]] == [False] * 6 + [True]
    assert "medal" not in me.play().text
    plant(TODAY, Kind.PYRAMID)
    assert "medal" not in me.play(kind=Kind.PYRAMID).text
    assert "medal" not in me.play(day=days[7]).text


def test_only_a_missed_days_first_win_counts_for_the_medal(me):
    day = TODAY - DAY
    plant_all(day)
    answers = [me.play(day=day, kind=kind, local_date=str(TODAY)).text for kind in Kind]
    assert ["counts for the month’s medal" in text for text in answers] == [True, False, False]


def test_a_script_gives_each_medal_for_as_many_days_of_one_month():
    days = [f"2031-05-{day:02}" for day in range(1, 32)]
    with node_module(ROOT / "static/js/features/daily/medals.js") as call:
        earned = [
            call("medalFor", day, ["2031-04-30", *days[:at] * 2]) for at, day in enumerate(days)
        ]
        assert call("medalFor", days[0], days[:6]) is None
    assert {medal: won for won, medal in enumerate(earned, start=1) if medal} == MEDALS
    assert len(list(filter(None, earned))) == len(MEDALS)


def test_a_late_win_claims_no_streak(daily, me):
    me.play()
    day = plant(TODAY - DAY).date
    assert "Streak" not in me.play(day=day, local_date=str(TODAY)).text
