import json
import re
from datetime import date, datetime
from pathlib import Path

import pytest

from games.players import merging
from stats.daily.counting import prospect
from stats.daily.models import Entry
from tests.games.calls import GAME
from tests.stats.daily.conftest import DAY, LINE, NOON, TODAY, words_in
from tests.stats.daily.planting import PAR, dead_end_on
from tests.support.node import node_module

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests/data/policies/counting.json").read_text())["cases"]
TABLE, RANKINGS = f"/daily/{TODAY}/", f"/daily/{TODAY}/rankings/"


def test_both_languages_give_the_same_prospect():
    with node_module(ROOT / "static/js/features/daily/counting.js") as call:
        for case in CASES:
            begun, others, now = case["begun"], case["others"], datetime.fromisoformat(case["now"])
            days = [date.fromisoformat(each) for each in others]
            in_python = prospect(TODAY, date.fromisoformat(begun), days, now)
            in_a_script = call("prospect", str(TODAY), begun, others, 1000 * now.timestamp())
            assert in_python == in_a_script == case["prospect"], case["name"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_entry_streak_calendar_and_panel_agree_whichever_arrives_first(
    daily, me, clock, case, order
):
    clock.now = datetime.fromisoformat(case["now"])
    win = {"local_date": case["begun"], "game": GAME}
    for game in [*({"log": "draw", "local_date": day} for day in case["others"]), win][::order]:
        me.play(**game)

    ranked = case["prospect"] == "ranked"
    counts = ranked or case["prospect"] == "streak-only"
    page = me.get(f"/today/{TODAY}/").context
    day = page["month"].days[TODAY.day - 1]
    assert Entry.objects.filter(won=True).exists() == ranked
    assert (page["streak"].best, day.state) == ((1, "won") if counts else (0, "late"))
    assert {
        "ranked": "the only player",
        "streak-only": "too late to be ranked. It still counts for your streak",
        "early": "Not ranked, as this game was begun before 14 May",
        "missed": "Not ranked, as you did not begin this daily on 14 May",
    }[case["prospect"]] in me.reads(f"{TABLE}?game={GAME}")


def test_a_hint_on_the_day_is_not_a_move(daily, me, clock):
    me.play("hint")
    clock.now += DAY
    me.play(local_date=str(TODAY + DAY))
    assert (Entry.objects.count(), me.get(RANKINGS).context["streak"].best) == (0, 0)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("days_later", "ranked"), [(0, True), (30, False)])
def test_linking_lets_a_later_win_count_until_the_rankings_are_final(
    daily, visitor, clock, order, days_later, ranked
):
    phone, laptop = [visitor("Older"), visitor("Newer")][::order]
    phone.play("draw")
    clock.now += DAY
    laptop.play(local_date=str(TODAY + DAY))
    clock.now += days_later * DAY
    merging.merge(phone.player, laptop.player)
    assert (Entry.objects.get().won, phone.get(RANKINGS).context["streak"].best) == (ranked, 1)


@pytest.mark.parametrize(
    ("played", "days_later", "heading", "warning"),
    [
        (True, 2, "so it still counts", ""),
        (True, 9, "A win still counts for your streak", "It is too late to be ranked"),
        (False, 2, "ranked only if you began it on its day", "A past daily, so it is not ranked"),
    ],
)
def test_the_pages_say_what_a_new_try_is_worth_without_a_script(
    daily, me, clock, played, days_later, heading, warning
):
    if played:
        me.play("draw")
    clock.now = NOON + days_later * DAY
    assert heading in me.reads(RANKINGS)
    words = me.reads(f"{TABLE}?game={GAME}")
    assert warning in words
    assert (" ranked" in words) == bool(warning)


def test_a_newcomer_is_told_that_a_past_daily_is_not_ranked(daily, me, clock):
    clock.now += 2 * DAY
    assert "A past daily, so it is not ranked." in me.reads(TABLE)


def test_the_rankings_offer_another_try_after_a_dead_end(daily, me):
    me.play(dead_end_on(TODAY))
    assert re.search(rf'href="{TABLE}\?game=new"[^>]*>Restart<', me.get(RANKINGS).text)


def test_a_restart_by_forms_two_days_later_is_ranked(daily, me, clock):
    me.play("draw")
    clock.now += 2 * DAY
    shown = {"rules": LINE.rules, "deal": LINE.deal, "log": " ".join(LINE.moves[:-1])}
    *pick, card = LINE.moves[-1].split("+")
    answer = me.post(f"/games/{GAME}/press/", shown | {"pick": pick, "card": card}, follow=True)
    assert "the only player" in words_in(answer)
    assert (me.entry.game, me.entry.moves) == (GAME, PAR)
