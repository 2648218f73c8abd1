import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from stats.daily import scheduling
from stats.daily.models import Daily
from tests.games.calls import board
from tests.stats.daily.conftest import DAY, LINE, NOON, TODAY, crowd
from tests.stats.daily.planting import PAR, the_long_way

pytestmark = pytest.mark.usefixtures("clock")


def test_the_feed_has_a_date_and_the_next_three_as_far_as_they_are_published(client):
    feed = client.get(f"/daily/{TODAY}/deals.json").json()
    assert list(feed) == ["2031-05-14", "2031-05-15", "2031-05-16", "2031-05-17"]
    deal = Daily.objects.get(date=TODAY).deal
    assert feed[str(TODAY)] == {"deal": deal.code, "level": "medium", "par": deal.par}
    assert board(client.get("/daily/"))["deal"] == deal.code
    assert list(client.get("/daily/2031-05-17/deals.json").json()) == ["2031-05-17", "2031-05-18"]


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


def test_without_a_script_a_won_daily_says_so(daily, me):
    assert "already won" not in me.reads("/daily/")
    me.play()
    assert "You have already won this daily" in me.reads("/daily/")


def test_each_page_takes_as_many_queries_for_a_crowd(daily, me, visitor):
    def queries(page):
        with CaptureQueriesContext(connection) as made:
            assert me.get(f"/daily/{TODAY}/{page}").status_code == 200
        return len(made)

    pages = ["", "rankings/", "rankings/live/", "result.json"]
    me.play(the_long_way(LINE))
    me.play("draw")
    for page in pages:
        queries(page)
    alone = {page: queries(page) for page in pages}
    crowd(daily, range(PAR, PAR + 50))
    for name in "ABC":
        visitor(name).play()
        me.play("draw")
    assert {page: queries(page) for page in pages} == alone
