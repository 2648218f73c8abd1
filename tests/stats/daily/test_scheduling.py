from datetime import date

import pytest
from django.db import transaction

from games.deals.dailies import Kind
from games.models import Deal
from stats.daily import scheduling
from stats.daily.models import Daily, Seed
from tests.stats.daily.conftest import DAY, NOON, TODAY

pytestmark = pytest.mark.usefixtures("clock")
MONDAY = date(2031, 5, 12)
SHELF = Deal.objects.filter(shelf="daily", rules="king-tut")


def run_of(days, kind=Kind.KING_TUT):
    return [
        scheduling.get_or_schedule(MONDAY + count * DAY, kind, NOON).deal for count in range(days)
    ]


def test_a_week_goes_from_easy_to_hard_on_proven_deals():
    week = run_of(7)
    assert [deal.level for deal in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    facts = {(deal.rules, deal.verdict, deal.shelf) for deal in week}
    assert facts == {("king-tut", "winnable", "daily")}


def test_pyramid_is_always_gentle_and_the_special_takes_turns():
    assert {(deal.rules, deal.level) for deal in run_of(7, Kind.PYRAMID)} == {
        ("relaxed-pyramid", "easy")
    }
    specials = [deal.rules for deal in run_of(6, Kind.SPECIAL)]
    assert set(specials[:3]) == {"giza", "four-aces", "triangle"}
    assert specials[:3] == specials[3:]


def test_a_deal_that_careless_play_always_wins_goes_last():
    easy = SHELF.filter(level="easy")
    easy.update(careless=1)
    easy.filter(pk=easy.last().pk).update(careless=0.5)
    assert [deal.careless for deal in run_of(2)] == [0.5, 1]


def test_the_seed_decides_the_run():
    def run_from(secret):
        with transaction.atomic():
            Seed.objects.create(pk=1, secret=secret, first_day=MONDAY)
            codes = [deal.code for deal in run_of(14)]
            transaction.set_rollback(True)
        return codes

    assert run_from("one") == run_from("one") != run_from("another")


def test_a_spent_shelf_comes_round_in_order_with_new_suits():
    def values(deal):
        return [card.value for card in deal.engine_deal.cards]

    easy = SHELF.filter(level="easy")
    easy.exclude(pk__in=list(easy.values_list("pk", flat=True)[:3])).update(withdrawn=True)
    mondays = [
        scheduling.get_or_schedule(MONDAY + 7 * week * DAY, Kind.KING_TUT, NOON).deal
        for week in range(9)
    ]
    assert [bool(deal.number) for deal in mondays] == [True] * 3 + [False] * 6
    assert len({deal.engine_deal for deal in mondays}) == 9
    for first, again in zip(mondays, mondays[3:], strict=False):
        assert (values(again), again.par, again.level) == (values(first), first.par, "easy")


def test_an_empty_shelf_is_named_and_the_other_dailies_go_on(client, admin_client):
    SHELF.update(withdrawn=True)
    words = "run out of deals for its King Tut daily"
    response = client.get("/daily/")
    assert (response.status_code, words in response.text) == (404, True)
    assert [card.daily.kind for card in client.get("/today/").context["cards"]] == [
        "pyramid",
        "special",
    ]
    assert words in admin_client.get("/admin/stats/daily/").text
    assert Daily.objects.filter(date=TODAY + 20 * DAY).count() == 2


def test_a_date_that_another_process_schedules_first_keeps_that_deal(monkeypatch):
    of_site, theirs = Seed.of_site, SHELF.filter(level="hard").first()

    def overtaken(now):
        Daily.objects.get_or_create(date=TODAY, deal=theirs)
        return of_site(now)

    monkeypatch.setattr(Seed, "of_site", overtaken)
    assert scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal == theirs


def test_a_withdrawn_deal_is_replaced_only_until_a_browser_has_it():
    planned = scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON).deal
    SHELF.filter(pk=planned.pk).update(withdrawn=True)
    given = scheduling.hand_out(TODAY, Kind.KING_TUT, NOON).deal
    SHELF.filter(pk=given.pk).update(withdrawn=True)
    assert planned != given == scheduling.hand_out(TODAY, Kind.KING_TUT, NOON).deal


def test_a_daily_that_was_handed_out_stays_when_the_clock_goes_back():
    daily = scheduling.get_or_schedule(TODAY, Kind.KING_TUT, NOON)
    scheduling.hand_out(TODAY, Kind.KING_TUT, NOON)
    with pytest.raises(scheduling.PublishedError):
        scheduling.swap(daily, NOON - 30 * DAY)
