import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.dates import oldest_today
from games.models import Deal
from stats.daily.models import Daily
from tests.stats.personal.browsers import RANDOM, solve
from tests.support.lines import DEAD_END, WIN, Line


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
