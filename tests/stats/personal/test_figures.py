import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.dates import oldest_today
from games.models import Deal, Player
from stats.daily.models import Daily
from stats.words import percent
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN, Line

RANDOM = Line("king-tut", "2000000001", "draw")


def solve(line, **facts):
    assert Deal.objects.filter(rules=line.rules, code=line.deal).update(**facts)


def test_a_newcomer_is_invited_to_play_and_is_not_stored(phone):
    assert "No games yet" in phone.get("/stats/").text
    assert "No games here yet" in phone.get("/stats/history/").text
    assert not Player.objects.exists()


def test_every_figure_of_a_short_history(phone):
    phone.win(elapsed_ms=95_900)
    phone.win(elapsed_ms=200_000, log=f"hint {WIN.log}")
    phone.win(PYRAMID_WIN, elapsed_ms=130_000)
    phone.lose()
    phone.win(elapsed_ms=400_000, log=f"draw undo {WIN.log}")
    phone.play(WIN, log="draw")
    solve(WIN, par=28)
    solve(PYRAMID_WIN, par=31)
    solve(DEAD_END, verdict="unwinnable")
    assert phone.figures() == {
        "played": "6",
        "won": "4",
        "win-rate": "80%",
        "streak": "1",
        "winnable": "100%",
        "unassisted": "60%",
        "best-streak": "3",
        "best-time": "1:35",
        "typical-time": "2:45",
        "fewest-moves": "30",
        "over-par": "1.5",
        "cleared": "23.2",
    }
    names = "played", "win-rate", "best-streak", "typical-time", "fewest-moves"
    assert phone.figures(*names, rules="king-tut") == ("5", "75%", "2", "3:20", "30")
    assert phone.figures(*names, rules="pyramid") == ("1", "100%", "1", "2:10", "31")
    assert phone.figures(*names, rules="strict-pyramid") == ("0", "–", "0", "–", "–")


def test_a_game_is_played_from_its_first_move_even_if_that_is_undone(phone):
    phone.play(WIN, log="hint", moved_on="1")
    assert phone.figures() == {}
    phone.play(WIN, log="draw undo")
    assert phone.figures("played") == ("1",)


def test_a_dead_end_is_no_loss_until_the_player_moves_on(phone):
    phone.win()
    game = phone.play(DEAD_END)
    assert phone.figures("played", "win-rate", "streak") == ("2", "100%", "1")
    phone.lose(game=game)
    assert phone.figures("played", "win-rate", "streak") == ("2", "50%", "0")


def test_a_loss_that_is_resumed_and_won_becomes_a_win(phone):
    game = phone.lose(WIN, log=WIN.first(4))
    phone.win(game=game)
    assert phone.figures("played", "win-rate") == ("1", "100%")


@pytest.mark.parametrize(("days_ago", "rate"), [(0, "–"), (1, "0%")])
def test_an_unwon_daily_is_lost_once_its_date_is_over_everywhere(phone, days_ago, rate):
    deal = Deal.objects.filter(shelf="daily").first()
    Daily.objects.create(date=oldest_today(timezone.now()) - timedelta(days_ago), deal=deal)
    phone.play(Line(deal.rules, deal.code, "draw"))
    assert phone.figures("played", "win-rate") == ("1", rate)


def test_the_daily_streak_is_shown(phone):
    today = timezone.now().date()
    phone.win(local_date=today)
    Daily.objects.create(date=today, deal=phone.player.games.get().deal)
    assert "Daily streak: 1 day<" in phone.get("/stats/").text


def test_a_family_counts_once_by_its_first_win(phone):
    first = phone.lose(WIN, log=WIN.first(4))
    retry = phone.win(parent=first, elapsed_ms=300_000)
    phone.win(parent=retry, elapsed_ms=5_000)
    phone.lose(WIN, log="draw", parent=retry)
    assert phone.figures("played", "won", "streak", "best-time") == ("1", "1", "1", "5:00")


def test_a_loss_is_in_progress_again_while_it_is_retried(phone):
    retry = phone.play(WIN, log="draw", parent=phone.lose(WIN, log=WIN.first(4)))
    assert phone.figures("played", "win-rate") == ("1", "–")
    phone.lose(WIN, log="draw", game=retry)
    assert phone.figures("played", "win-rate") == ("1", "0%")


def test_a_win_with_no_time_sets_no_record(phone):
    phone.win(elapsed_ms=0)
    assert phone.figures("won", "best-time") == ("1", "–")


def test_a_loss_waits_for_the_solver_before_it_counts_as_winnable(phone):
    phone.win()
    phone.lose(RANDOM)
    assert "1 of 1; 1 loss not yet known" in phone.get("/stats/").text
    solve(RANDOM, verdict="winnable")
    assert phone.figures("winnable") == ("50%",)


@pytest.mark.parametrize("address", ["/stats/", "/stats/history/", "/stats/export.json"])
def test_nothing_tells_the_verdict_of_a_deal_that_is_being_played_again(phone, address):
    phone.lose(RANDOM)
    phone.play(RANDOM)

    def seen(**facts):
        solve(RANDOM, **facts)
        varying = r'game=[0-9a-f-]+"|"at": "[^"]+"|value="\w{64}"'
        return re.sub(varying, "", phone.get(address).text)

    assert seen(verdict="winnable", par=40) == seen(verdict="unwinnable", par=None)


def test_the_charts_have_their_figures_as_text(phone):
    for _ in range(5):
        phone.lose()
    assert "Finish 5 more games" in phone.get("/stats/").text
    for _ in range(22):
        phone.win()
    response = phone.get("/stats/")
    points = [(point.games, point.rate) for point in response.context["trend"].points]
    assert points == [(5, "0%"), (10, "50%"), (15, "67%"), (20, "75%"), (25, "100%"), (27, "100%")]
    assert "Your win rate went from 0% on" in response.text
    bars = {bar.label: (bar.games, bar.width) for bar in response.context["bars"] if bar.games}
    assert bars == {"All 28": (22, "100.0%"), "4–7": (5, "22.7%")}


@pytest.mark.parametrize(
    ("part", "whole", "shown"),
    [(0, 0, "–"), (0, 9, "0%"), (1, 999, "1%"), (1, 8, "13%"), (998, 999, "99%"), (9, 9, "100%")],
)
def test_a_rate_is_never_rounded_to_all_or_nothing(part, whole, shown):
    assert percent(part, whole) == shown


def test_the_offline_page_is_the_same_for_everyone(phone, laptop):
    phone.win()
    response = phone.get("/stats/offline/")
    assert response.text == laptop.get("/stats/offline/").text
    assert not response.cookies
    assert "no-store" in phone.get("/stats/")["Cache-Control"]
