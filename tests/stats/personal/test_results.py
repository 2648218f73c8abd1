import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Deal
from games.saving.dates import oldest_today
from stats.daily.models import Daily
from tests.stats.personal.browsers import RANDOM, SECOND_WIN, next_hour, solve
from tests.support.lines import ACES_WIN, DEAD_END, PYRAMID_WIN, WIN, Line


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


@pytest.mark.parametrize("log", [WIN.first(5), WIN.log])
def test_playing_on_in_an_old_loss_changes_no_streak(phone, log):
    losses = []
    for _ in range(2):
        phone.win()
        phone.win(SECOND_WIN)
        losses.append(phone.lose(WIN, log=WIN.first(4)))
    phone.win()
    phone.play(WIN, losses[0], log=log)
    won = "6" if log == WIN.log else "5"
    assert phone.figures("won", "streak", "best-streak") == (won, "1", "2")


@pytest.mark.parametrize(
    ("results", "overall", "king_tut"),
    [
        ("AAAA", ("1", "1"), ("1", "1")),
        ("ABA", ("2", "2"), ("2", "2")),
        ("AB-A", ("1", "2"), ("1", "2")),
        ("A-AB", ("2", "2"), ("2", "2")),
        ("APAP", ("2", "2"), ("1", "1")),
        ("AB~AA", ("1", "2"), ("2", "2")),
    ],
)
def test_a_deal_gives_the_streak_one_win(phone, results, overall, king_tut):
    """A letter is a win on that deal. `-` is a loss in King Tut, and `~` one in Pyramid."""
    lines = {"A": WIN, "B": SECOND_WIN, "P": PYRAMID_WIN, "-": DEAD_END}
    lines["~"] = PYRAMID_WIN._replace(log="draw")
    for result in results:
        phone.play(lines[result], moved_on=int(not result.isalpha()))
    assert phone.figures("streak", "best-streak") == overall
    assert phone.figures("streak", "best-streak", rules="king-tut") == king_tut


def test_a_loss_takes_its_place_in_the_streak_when_it_is_given_up(phone):
    game = phone.play(PYRAMID_WIN, log="draw")
    phone.win()
    phone.play(PYRAMID_WIN, game, log="draw", given_up_at=timezone.now())
    assert phone.figures("streak", "best-streak") == ("0", "1")


def test_time_does_not_give_up_a_daily(phone):
    deal = Deal.objects.filter(shelf="daily").first()
    Daily.objects.create(date=oldest_today(timezone.now()) - timedelta(2), deal=deal)
    phone.win()
    phone.play(Line(deal.rules, deal.code, "draw"))
    phone.win(PYRAMID_WIN)
    assert phone.figures("played", "win-rate", "streak") == ("3", "100%", "2")


def test_a_family_counts_once_by_its_first_win(phone):
    first = phone.play(WIN, log=WIN.first(4))
    retry = phone.win(parent=first, elapsed_ms=300_000)
    phone.win(parent=retry, elapsed_ms=5_000)
    phone.lose(WIN, log="draw", parent=retry)
    assert phone.figures("played", "won", "streak", "best-time") == ("1", "1", "1", "5:00")


def test_a_loss_stays_one_while_it_is_retried(phone):
    phone.play(WIN, log="draw", parent=phone.lose(WIN, log=WIN.first(4)))
    assert phone.figures("played", "win-rate") == ("1", "0%")


def test_reviewing_a_loss_leaves_it_unhelped_for_the_player_and_the_admin(phone, admin_client):
    won = phone.win()
    lost = phone.lose(WIN, log="draw")
    phone.play(WIN, lost, log="draw hint")
    phone.win(game=won, helped_at=timezone.now())
    assert [game["assisted"] for game in phone.games()] == [False, False]
    assert phone.figures("unhelped") == ("50%",)
    deal = Deal.objects.get(rules=WIN.rules, code=WIN.deal)
    fared = admin_client.get(f"/admin/games/deal/{deal.pk}/change/").context["fared"]
    assert (fared["won"], fared["decided"]) == (1, 2)


@pytest.mark.parametrize("retry", [{"log": "hint draw", "moved_on": 1}, {"log": f"hint {WIN.log}"}])
def test_so_does_retrying_it_with_help(phone, laptop, admin_client, retry):
    laptop.win()
    phone.play(WIN, parent=phone.play(WIN, log="draw"), **retry)
    deal = Deal.objects.get(rules=WIN.rules, code=WIN.deal)
    fared = admin_client.get(f"/admin/games/deal/{deal.pk}/change/").context["fared"]
    assert (fared["won"], fared["decided"]) == (1, 2)


@pytest.mark.parametrize("way", ["link", "json", "csv"])
def test_help_that_was_had_on_another_device_marks_no_game_here(phone, laptop, way):
    phone.play(WIN, log="", helped_at=next_hour())
    laptop.win()
    if way == "link":
        laptop.enter(phone.show_code())
    else:
        laptop.upload(phone.get(f"/stats/export.{way}").content)
    marks = {game["status"]: (game["assisted"], bool(game["helped_at"])) for game in laptop.games()}
    assert marks == {"won": (False, False), "playing": (False, True)}


@pytest.mark.parametrize(
    ("times", "listed"),
    [
        ({"started_at": "2024-03-27T21:00Z", "ended_at": "2024-03-29T08:00Z"}, "2024-03-29"),
        (
            {"started_at": "2024-03-27T21:00+10:00", "ended_at": "2024-03-29T08:00+10:00"},
            "2024-03-29",
        ),
        ({"started_at": "2024-03-28T05:00Z", "ended_at": "2024-03-28T05:10Z"}, "2024-03-27"),
        (
            {
                "started_at": "2024-03-27T11:00Z",
                "ended_at": "2024-03-28T22:00Z",
                "ended_on": "2024-03-29",
            },
            "2024-03-29",
        ),
    ],
)
def test_a_game_is_listed_under_the_players_date_at_its_last_move(phone, times, listed):
    phone.win(local_date="2024-03-27", **times)
    assert f'<time datetime="{listed}">' in phone.get("/stats/history/").text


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


def test_a_fork_under_other_rules_is_measured_by_its_own_goal(phone):
    phone.win(ACES_WIN, parent=phone.lose(WIN, log=WIN.first(20)))
    assert phone.figures("cleared") == ("4.0",)
