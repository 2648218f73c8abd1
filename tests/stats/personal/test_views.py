import pytest
from django.utils import timezone

from games.models import Player
from stats.daily.models import Daily
from tests.stats.personal.browsers import Browser


def test_a_newcomer_is_invited_to_play_and_is_not_stored(phone):
    assert "No games yet" in phone.get("/stats/").text
    assert "No games here yet" in phone.get("/stats/history/").text
    assert not Player.objects.exists()


def test_the_daily_streak_is_shown(phone):
    today = timezone.now().date()
    phone.win(local_date=today)
    Daily.objects.create(date=today, deal=phone.player.games.get().deal)
    assert phone.figures("daily-streak", "best-daily-streak") == ("1", "1")


def test_the_offline_page_is_the_same_for_everyone(phone, laptop):
    phone.win()
    response = phone.get("/stats/offline/")
    assert response.text == laptop.get("/stats/offline/").text
    assert not response.cookies
    assert "no-store" in phone.get("/stats/")["Cache-Control"]


@pytest.mark.parametrize(
    "action", ["import", "imports/1/remove", "link", "link/code", "unlink", "erase"]
)
def test_another_site_cannot_post_a_form(db, action):
    assert Browser(enforce_csrf_checks=True).post(f"/stats/{action}/").status_code == 403
