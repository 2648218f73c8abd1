import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.analysis.queue.worker import Worker
from games.deals.dailies import Kind
from games.deals.winnable import shipped_shares
from games.text.rounding import percentage
from kingtut.home import activity, checks, deals
from stats.daily import scheduling
from stats.daily.models import Daily
from tests.games.analysis.making import game, proven, row
from tests.stats.daily.conftest import crowd, words_in

pytestmark = pytest.mark.django_db

DAY = timedelta(days=1)
FAR = 70_000_000  # From the catalogue's deals.


@pytest.fixture(autouse=True)
def _midnight_never_comes(monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)


def listed(concerns):
    return [concern.deal for concern in concerns.listed]


def lost_by(players, deal):
    for _ in range(players):
        game(deal, given_up_at=timezone.now())
    return deal


def test_logging_in_to_a_new_site_lands_on_a_page_with_figures(client, admin_user, monkeypatch):
    monkeypatch.setattr(checks, "SPARE_BYTES", 0)
    Worker().heartbeat(timezone.now())
    login = {"username": "admin", "password": "password"}
    page = client.post(client.get("/admin/").url, login | {"next": "/admin/"}, follow=True)
    assert "<h1>All is well</h1>" in page.text
    assert f"King Tut {percentage(shipped_shares()['king-tut'].rate)}" in words_in(page)
    shown = [(daily.date, daily.kind) for daily in page.context["dailies"]]
    assert shown == [(timezone.now().date(), kind) for kind in Kind]
    assert Daily.objects.filter(date=timezone.now().date() + 27 * DAY).exists()


def test_a_failed_login_schedules_nothing(client, admin_user):
    client.post("/admin/login/", {"username": "admin", "password": "wrong"})
    assert not Daily.objects.exists()


def test_what_is_wrong_is_counted_and_says_what_to_do(admin_client, monkeypatch):
    monkeypatch.setattr(checks, "SPARE_BYTES", 0)
    page = admin_client.get("/admin/").text
    assert "<h1>1 thing needs you</h1>" in page
    assert "<code>kingtut worker</code>" in page


@pytest.mark.parametrize(
    ("permissions", "panels"),
    [
        ((), set()),
        (("view_deal",), {"concerns", "activity", "shares"}),
        (("change_daily",), {"daily"}),
    ],
)
def test_staff_see_only_what_they_may_and_every_link_opens(staff_with, permissions, panels):
    now = timezone.now()
    Daily.objects.create(date=now.date(), deal=proven(FAR, shelf="daily", careless=1))
    row(FAR + 1, verdict="unknown")
    client = staff_with(*permissions)
    page = client.get("/admin/").text
    assert set(re.findall(r'<section class="panel" id="(\w+)"', page)) == panels
    assert str(FAR) not in page
    for link in set(re.findall(r'<a[^>]* href="(/admin/[^"]*)"', page)):
        assert client.get(link).status_code == 200, link


@pytest.mark.parametrize("address", ["/admin/", "/admin/records/"])
def test_others_are_sent_to_log_in(client, django_user_model, address):
    client.force_login(django_user_model.objects.create_user("player"))
    assert client.get(address).url.startswith("/admin/login/")


def test_it_only_reads_and_no_more_often_as_the_site_grows(admin_client):
    def queries_after_adding(number):
        lost_by(10, proven(FAR + number, rules=("pyramid", "king-tut")[number % 2], careless=1))
        game(row(2 * FAR + number, verdict="unknown"))
        odd = proven(3 * FAR + number, shelf="daily", careless=1)
        Daily.objects.create(date=timezone.now().date() + number * DAY, deal=odd)
        with CaptureQueriesContext(connection) as queries:
            assert admin_client.get("/admin/").context["unseen"] == 3 * (number + 1)
        return [query["sql"].split()[0] for query in queries]

    first, *_, last = map(queries_after_adding, range(3))
    assert (first, set(last)) == (last, {"SELECT"})


def test_players_and_games_are_counted_by_day(monkeypatch):
    now, deal = timezone.now().replace(hour=0), proven(FAR)
    game(deal, started_at=now - 14 * DAY)
    game(deal, started_at=now - 13 * DAY)
    game(deal, started_at=now - timedelta(hours=1), received_at=now - DAY)
    first = game(deal, started_at=now)
    game(deal, started_at=now, player=first.player, family=first.family)
    game(deal, started_at=now, player=first.player)
    game(deal, started_at=now, played=False)
    found = activity.by_day(now.date())
    assert [day[1:] for day in found.days] == [(1, 1), *[(0, 0)] * 11, (1, 1), (1, 2)]
    assert found.cut_short_until is None
    monkeypatch.setattr(activity, "LATEST_GAMES", 4)
    found = activity.by_day(now.date())
    assert (found.days[-2].games, found.cut_short_until) == (0, now.date() - DAY)


def test_each_of_todays_dailies_counts_its_players(admin_client):
    now = timezone.now()
    daily, *_others = scheduling.hand_out_days(now.date(), now.date(), now)
    crowd(daily, [50, 60, 70])
    daily.entries.filter(moves=70).update(won=False)
    assert "Pyramid Players 3 Won 2" in (page := words_in(admin_client.get("/admin/")))
    assert "King Tut Players 0 Won 0" in page


def test_a_surprising_deal_is_listed_until_withdrawn_and_a_note_marks_it_seen(admin_client):
    worst, bad = (lost_by(12, proven(FAR + n, careless=1 - n / 10, shelf="pool")) for n in (0, 1))
    page = admin_client.get("/admin/")
    assert "0 of 12 players won, against a predicted 100%" in words_in(page)
    assert listed(deals.surprising()) == [worst, bad]
    address = f"/admin/games/deal/{worst.pk}/change/"
    assert address in page.text
    admin_client.post(address, {"_save": "", "note": "Seen"})
    assert (listed(deals.surprising()), deals.surprising().unseen) == ([bad, worst], 1)
    admin_client.post(address, {"_withdraw": ""})
    assert listed(deals.surprising()) == [bad]


def test_unknown_deals_that_were_played_come_first(monkeypatch):
    monkeypatch.setattr(deals, "MAX_LISTED", 5)
    noted = row(FAR, verdict="unknown", note="Too deep")
    *_, played = (row(FAR + number, verdict="unknown") for number in range(1, 7))
    game(noted)
    game(played)
    found = deals.unknown()
    assert (listed(found)[0], noted in listed(found)) == (played, False)
    assert (found.total, found.unseen, found.unlisted) == (7, 6, 2)


@pytest.mark.parametrize(
    ("facts", "players", "handed_out", "reason"),
    [
        ({}, 2, False, None),
        ({}, 3, False, "3 players have played it already"),
        ({"careless": 1}, 0, False, "Careless play won every time"),
        ({"par": 90}, 0, False, "Its par is 90"),
        ({"par": 10}, 0, False, "Its par is 10"),
        ({"par": 90}, 0, True, None),
        ({"par": 90, "withdrawn": True}, 0, False, None),
    ],
)
def test_a_coming_daily_stands_out_while_it_can_change(facts, players, handed_out, reason):
    now, deal = timezone.now(), lost_by(players, proven(FAR, shelf="daily", **facts))
    Daily.objects.create(date=now.date() + 9 * DAY, deal=deal, handed_out=handed_out)
    found = [concern.reason for concern in deals.odd_dailies(now).listed]
    assert [reason in each for each in found] == ([True] if reason else [])
