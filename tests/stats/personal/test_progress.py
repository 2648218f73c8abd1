"""The level, the score and what a win leads with, on the server and in an offline browser."""

import json
import re
import uuid
from datetime import UTC, datetime, timedelta
from html import unescape
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.deals import pool
from games.engine import KING_TUT
from games.models import Deal
from tests.stats.personal.browsers import RANDOM, Browser
from tests.support.lines import DEAD_END, PYRAMID_WIN, STRICT_WIN, WIN
from tests.support.node import node_module
from tests.support.server import ROOT

START = datetime(2024, 1, 1, tzinfo=UTC)
LONGER = WIN._replace(log=f"{'draw ' * 8}recycle {WIN.log}")
GAMES = {
    "win": (WIN, "won", False),
    "longer win": (LONGER, "won", False),
    "helped win": (WIN._replace(log=f"hint {WIN.log}"), "won", False),
    "other win": (PYRAMID_WIN, "won", False),
    "loss": (DEAD_END, "stuck", True),
    "helped loss": (DEAD_END._replace(log="hint Kd"), "playing", True),
    "random loss": (RANDOM, "playing", True),
    "first moves": (WIN._replace(log="draw"), "playing", False),
    "dead end": (DEAD_END, "stuck", False),
}


@pytest.fixture(scope="module")
def js():
    with node_module(Path(__file__).with_name("progress.js")) as call:
        yield call


@pytest.fixture(autouse=True)
def _graded(db):
    for line, grade in [(WIN, 3), (DEAD_END, 2), (PYRAMID_WIN, 1)]:
        known = {"number": int(line.deal), "level": "easy", "par": 30, "shelf": "pool"}
        Deal.objects.update_or_create(
            rules=line.rules, code=line.deal, defaults=known | {"grade": grade}
        )


def play(browser, kind, ms=60_000, days=8, parent=None):
    """Posts a game so many days after the last, and gives it as a browser would store it."""
    line, status, given_up = GAMES[kind]
    at = browser.last_played = getattr(browser, "last_played", START) + timedelta(days=days)
    fields = {"started_at": at, "ended_at": at, "moved_on": "1" * given_up, "parent": parent or ""}
    game = browser.play(line, elapsed_ms=ms, **fields)
    times = {"startedAt": at.isoformat(), "endedAt": at.isoformat()}
    times["givenUpAt"] = at.isoformat() if given_up else None
    facts = {"status": status, "helped": "hint" in line.log, "elapsedMs": ms, "parent": parent}
    return line._asdict() | times | facts | {"id": game}


def with_losses(browser, records):
    """A later move may have given one of them up, as it would have done at the table."""
    given_up = {game["id"]: game["given_up_at"] for game in browser.games()}
    return [record | {"givenUpAt": given_up[record["id"]]} for record in records]


def progress(browser):
    return browser.post("/stats/progress/").json()


def level(browser, rules="king-tut"):
    page = browser.get("/stats/", {"rules": rules}).text
    return int(found[1]) if (found := re.search(r'data-grade="(\d+)"', page)) else None


def highlights(browser, game):
    page = browser.get(f"/play/{game['rules']}/{game['deal']}/?game={game['id']}").text
    return unescape(re.search(r'id="highlights"[^>]*>([^<]*)', page)[1]).strip()


def grade_of(number):
    return Deal.objects.get(rules="king-tut", code=number).grade


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        (["win", "win"], 3),
        (["win", "win", "win", "loss"], 2),
        (["win", "helped win", "random loss", "other win", "dead end"], 2),
        (["win"] * 6, 5),
    ],
    ids=["wins", "a loss", "what does not count", "far easier deals"],
)
def test_the_level_follows_unhelped_results_and_chooses_the_deal(phone, kinds, expected):
    for kind in kinds:
        play(phone, kind)
    assert level(phone) == expected
    assert grade_of(pool.next_deal(KING_TUT, "winnable", phone.player).number) == expected


def test_each_loss_of_a_run_counts_though_its_deal_was_dealt_before_the_last_one_did(phone, js):
    Deal.objects.filter(rules=WIN.rules, code__in=[WIN.deal, DEAD_END.deal]).update(grade=6)
    records = [play(phone, "win") for _ in range(5)]
    levels = [level(phone)]
    for _ in range(2):
        records.append(play(phone, "loss"))
        levels.append(level(phone))
    assert levels == [6, 4, 2]
    assert grade_of(js("carriedOn", pool.feed(), {}, {}, records)["dealt"]) == 2


def test_another_go_at_a_deal_moves_nothing(phone):
    play(phone, "win")
    play(phone, "win", days=1)
    assert level(phone) == 2


def test_playing_on_with_a_hint_does_not_take_a_loss_back(phone):
    *_, lost = [play(phone, kind) for kind in ("win", "win", "loss")]
    phone.play(DEAD_END._replace(log=f"{DEAD_END.log} undo hint draw"), lost["id"])
    assert level(phone) == 1


def test_a_late_win_offline_does_not_show_the_news_of_its_loss(phone, js):
    lost = play(phone, "loss")
    won = lost | WIN._asdict() | {"status": "won"}
    assert (
        js("carriedOn", pool.feed(), progress(phone), {lost["id"]: False}, [won])["highlights"]
        == ""
    )


def test_a_dead_end_counts_though_a_review_then_leads_to_a_win(phone):
    play(phone, "win")
    play(phone, "win")
    stuck = play(phone, "first moves")["id"]
    phone.player.games.filter(uuid=stuck).update(status="stuck")
    assert level(phone) == 3
    play(phone, "helped win", days=1, parent=stuck)
    assert level(phone) == 1


def test_the_level_follows_linking_and_import(phone, laptop):
    play(phone, "win")
    play(laptop, "win", days=20)
    laptop.enter(phone.show_code())
    assert level(laptop) == level(phone) == 3
    stranger = Browser()
    stranger.upload(phone.get("/stats/export.csv").content)
    assert level(stranger) == 3


def test_a_win_leads_with_what_went_well(phone):
    games = [
        ("longer win", 9000),
        ("other win", 1),
        ("win", 9500),
        ("win", 8000),
        ("helped win", 1),
    ]
    assert [highlights(phone, play(phone, kind, ms)) for kind, ms in games] == [
        "Your first win in King Tut! You are now at level 2.",
        "Your first win in Pyramid! 2 wins in a row. You are now at level 2.",
        "Your fewest moves yet! You are now at level 3.",
        "Your best time yet! You are now at level 4.",
        "",
    ]


@pytest.mark.parametrize(
    ("counted", "said"),
    [("win", ""), ("other win", "Your first win in King Tut! 3 wins in a row.")],
)
def test_offline_a_deal_that_was_won_on_another_device_adds_nothing(phone, js, counted, said):
    phone.win(STRICT_WIN, started_at=START, ended_at=START)
    play(phone, counted)
    served = progress(phone)
    found = js("carriedOn", pool.feed(), served, {}, [play(phone, "helped win")])
    assert (found["progress"]["streak"], found["highlights"]) == (progress(phone)["streak"], said)


def test_the_progress_that_the_last_release_kept_is_carried_on(phone, js):
    storage = json.loads((ROOT / "tests/releases/1.1.0/local-storage.json").read_text())
    kept = json.loads(storage["kingtut:progress"])
    records = [play(phone, kind) for kind in ("other win", "other win", "win")]
    found = js("carriedOn", pool.feed(), kept, kept["counted"], records)
    assert found["highlights"] == "4 wins in a row. You are now at level 3."
    lost = js("carriedOn", pool.feed(), kept, kept["counted"], [play(phone, "loss")])["progress"]
    assert lost["streak"] == 0
    assert lost["under"]["king-tut"]["skill"] == {"points": 0, "games": 2, "peak": 2}


def test_the_statistics_and_the_export_have_the_score(phone):
    for kind in ("loss", "helped win"):
        play(phone, kind)
    assert phone.figures("best-score", "mean-score") == ("20", "630")
    assert [game["score"] for game in phone.games()] == [20, 1240]
    assert "Score 1,240" in phone.get("/stats/history/").text


def test_the_average_score_rounds_a_half_up(phone):
    for log in ("Kh", "draw"):
        phone.lose(WIN._replace(log=log))
    assert phone.figures("mean-score") == ("3",)


def test_results_are_shown_by_level(phone):
    for kind in ("loss", "win", "win", "helped win"):
        play(phone, kind)
    table = re.search(r'(?s)id="by-level".*?<tbody>(.*?)</tbody>', phone.get("/stats/").text)[1]
    assert re.sub(r"<[^>]*>", "", table).split() == [
        "Level",
        "3",
        "2",
        "of",
        "2",
        "Level",
        "2",
        "0",
        "of",
        "1",
    ]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    games=st.lists(
        st.tuples(
            st.sampled_from(list(GAMES)),
            st.sampled_from([0, 8000, 8900, 30_000]),
            st.sampled_from([8, 9, 1]),
        ),
        min_size=2,
        max_size=14,
    ),
    counted=st.integers(0, 13),
)
def test_an_offline_browser_comes_to_the_servers_count(js, games, counted):
    browser = Browser()
    records = [play(browser, *game) for game in games[:counted]]
    served = progress(browser)
    decided = {
        game["id"]: game["status"] == "won"
        for game in with_losses(browser, records)
        if game["status"] == "won" or game["givenUpAt"]
    }
    records += [play(browser, *game) for game in games[counted:]]

    found = js("carriedOn", pool.feed(), served, decided, with_losses(browser, records))

    expected = progress(browser)
    for side in (expected, found["progress"]):
        side.pop("going", None)
        side["under"] = {
            rules: bests | {"news": sorted(bests["news"])}
            for rules, bests in side["under"].items()
            if bests["won"] or bests["score"] or bests["skill"]["games"]
        }
    assert found["progress"] == expected
    assert found["highlights"] == highlights(browser, records[-1])
    assert grade_of(found["dealt"]) == (level(browser) or 1)


def test_the_games_in_progress_are_listed(phone):
    phone.play(WIN._replace(log="Kh"), str(uuid.uuid4()))
    phone.win(PYRAMID_WIN)
    assert [(game["rules"], game["cleared"]) for game in progress(phone)["going"]] == [
        ("king-tut", 1)
    ]
