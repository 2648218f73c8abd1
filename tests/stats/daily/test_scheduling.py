from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from games.dailies import dailies
from games.dates import is_over
from games.deals.catalogue.building import shelves
from games.engine import KING_TUT
from games.engine import Deal as Layout
from games.models import Deal
from stats.daily import dates, scheduling
from stats.daily.models import Daily, Seed
from stats.daily.models.dailies import PAST_AT_LAUNCH
from tests.games.calls import board
from tests.stats.daily.conftest import DAY, NOON, TODAY

pytestmark = pytest.mark.usefixtures("clock")
MONDAY = date(2031, 5, 12)
SHELF = Deal.objects.filter(shelf="daily")


def run_of(days, start=MONDAY):
    return [scheduling.get_or_schedule(start + count * DAY, NOON).deal for count in range(days)]


def test_a_week_goes_from_easy_to_hard_on_proven_deals():
    week = run_of(7)
    assert [deal.level for deal in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    facts = {(deal.rules, deal.verdict, deal.shelf) for deal in week}
    assert facts == {("king-tut", "winnable", "daily")}


def test_the_seed_decides_the_run():
    def run_from(secret):
        with transaction.atomic():
            Seed.objects.create(pk=1, secret=secret, first_day=MONDAY)
            codes = [deal.code for deal in run_of(14)]
            transaction.set_rollback(True)
        return codes

    assert run_from("one") == run_from("one") != run_from("another")


def test_the_catalogues_shelf_is_sized_for_ten_years_beyond_the_past_at_launch():
    weeks = (3653 + PAST_AT_LAUNCH.days) // 7 + 2
    [shelf] = [shelf for shelf in shelves() if shelf.daily]
    for level in set(scheduling.LEVELS):
        assert shelf.sizes[level.value] >= weeks * scheduling.LEVELS.count(level)


def test_a_spent_shelf_comes_round_in_order_with_new_suits():
    def values(deal):
        return [card.value for card in deal.layout.cards]

    easy = SHELF.filter(level="easy")
    easy.exclude(pk__in=list(easy.values_list("pk", flat=True)[:3])).update(withdrawn=True)
    mondays = [scheduling.get_or_schedule(MONDAY + 7 * week * DAY, NOON).deal for week in range(9)]
    assert [bool(deal.number) for deal in mondays] == [True] * 3 + [False] * 6
    assert len({deal.layout for deal in mondays}) == 9
    for first, again in zip(mondays, mondays[3:], strict=False):
        assert (values(again), again.par, again.level) == (values(first), first.par, "easy")


def test_an_empty_shelf_is_named(client):
    SHELF.update(withdrawn=True)
    response = client.get("/daily/")
    assert (response.status_code, "no medium deals" in response.text) == (404, True)


def test_a_date_that_another_process_schedules_first_keeps_that_deal(monkeypatch):
    of_site, theirs = Seed.of_site, SHELF.filter(level="hard").first()

    def overtaken(now):
        Daily.objects.get_or_create(date=TODAY, deal=theirs)
        return of_site(now)

    monkeypatch.setattr(Seed, "of_site", overtaken)
    assert scheduling.get_or_schedule(TODAY, NOON).deal == theirs


def test_a_withdrawn_deal_is_replaced_only_until_a_browser_has_it():
    planned = scheduling.get_or_schedule(TODAY, NOON).deal
    SHELF.filter(pk=planned.pk).update(withdrawn=True)
    given = scheduling.hand_out(TODAY, NOON).deal
    SHELF.filter(pk=given.pk).update(withdrawn=True)
    assert planned != given == scheduling.hand_out(TODAY, NOON).deal


def test_a_daily_that_was_handed_out_stays_when_the_clock_goes_back():
    daily = scheduling.get_or_schedule(TODAY, NOON)
    scheduling.hand_out(TODAY, NOON)
    with pytest.raises(scheduling.PublishedError):
        scheduling.swap(daily, NOON - 30 * DAY)


def test_a_date_lasts_from_the_first_zone_to_the_last():
    tick = timedelta(microseconds=1)
    begins, ends = datetime(2031, 5, 13, 10, tzinfo=UTC), datetime(2031, 5, 15, 12, tzinfo=UTC)
    assert [dates.has_begun(TODAY, at) for at in (begins - tick, begins)] == [False, True]
    assert [is_over(TODAY, at) for at in (ends - tick, ends)] == [False, True]
    assert (dates.opens_at(TODAY), dates.closes_at(TODAY)) == (begins, ends + 4 * DAY)


def test_the_feed_has_a_date_and_the_next_three_as_far_as_they_are_published(client):
    feed = client.get(f"/daily/{TODAY}/deals.json").json()
    assert list(feed) == ["2031-05-14", "2031-05-15", "2031-05-16", "2031-05-17"]
    deal = Daily.objects.get(date=TODAY).deal
    assert feed[str(TODAY)] == {"deal": deal.code, "level": "medium", "par": deal.par}
    assert board(client.get("/daily/"))["deal"] == deal.code
    assert list(client.get("/daily/2031-05-17/deals.json").json()) == ["2031-05-17", "2031-05-18"]


@pytest.mark.parametrize(
    ("offset", "day"),
    [("-720", 14), ("719", 14), ("720", 15), ("99999", 15), ("9" * 40, 14), ("x", 14)],
)
def test_the_server_guesses_the_date_from_the_offset(client, offset, day):
    client.cookies["kingtut_offset"] = offset
    assert client.get("/daily/").context["record"]["daily"] == date(2031, 5, day)


@pytest.mark.parametrize("page", ["", "rankings/", "rankings/live/", "deals.json", "result.json"])
@pytest.mark.parametrize(
    ("day", "words"),
    [
        ("2031-05-19", "has not been dealt yet"),
        ("9999-12-31", "has not been dealt yet"),
        ("0001-01-01", "begin on 13 February 2031"),
        ("2031-02-30", "is not a date"),
        ("20310514", "is not a date"),
    ],
)
def test_a_date_without_a_deal_is_a_clear_404(client, page, day, words):
    response = client.get(f"/daily/{day}/{page}")
    assert (response.status_code, words in response.text) == (404, True)
    assert not Daily.objects.exists()


def test_a_date_that_has_begun_nowhere_keeps_its_cards(client):
    assert 'id="board"' in client.get("/daily/2031-05-15/").text
    for page in ("", "rankings/"):
        text = client.get(f"/daily/2031-05-16/{page}", follow=True).text
        assert ("Friday 16 May opens at midnight" in text, 'id="board"' in text) == (True, False)


def test_a_deal_number_gives_away_only_a_published_date(client):
    def date_shown(day):
        address = scheduling.get_or_schedule(day, NOON).deal.get_absolute_url()
        return client.get(address).context["record"]["daily"]

    assert [date_shown(TODAY + 4 * DAY), date_shown(TODAY + 5 * DAY)] == [TODAY + 4 * DAY, None]


def withheld(layout):
    return dailies().why_withheld(KING_TUT, layout, timezone.now())


def test_the_solver_waits_until_the_date_is_over_everywhere(clock):
    layout = scheduling.get_or_schedule(TODAY, NOON).deal.layout
    resuited = Layout.parse(str(Layout(layout.cards)).translate(str.maketrans("cdhs", "dhsc")))
    forms = layout, Layout(layout.cards), resuited
    clock.now = datetime(2031, 5, 15, 11, 59, tzinfo=UTC)
    assert all("the daily for 14 May" in withheld(form) for form in forms)
    clock.now += timedelta(minutes=1)
    assert not any(map(withheld, forms))


def test_the_solver_keeps_coming_dailies_and_their_dates():
    coming = scheduling.get_or_schedule(TODAY + 9 * DAY, NOON).deal
    for deal in (coming, SHELF.filter(daily=None).first()):
        assert withheld(deal.layout).startswith("This deal is kept for a daily.")
    assert not withheld(Layout.numbered(1))
