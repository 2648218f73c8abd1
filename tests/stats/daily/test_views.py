import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.deals.dailies import Kind
from stats.daily import scheduling
from stats.daily.models import Daily
from tests.games.calls import board
from tests.stats.daily.conftest import DAY, LINE, NOON, TODAY, crowd
from tests.stats.daily.planting import PAR, the_long_way

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize("kind", Kind)
def test_each_daily_has_its_addresses(client, kind):
    daily = scheduling.hand_out(TODAY, kind, NOON)
    part = "" if kind is Kind.KING_TUT else f"{kind}/"
    for address in (f"/daily/{part}", f"/daily/{TODAY}/{part}"):
        table = client.get(address)
        assert (board(table)["rules"], board(table)["deal"]) == (daily.deal.rules, daily.deal.code)
        assert table.context["table"].address == f"/daily/{TODAY}/{part}"
        assert client.get(f"{address}rankings/").context["daily"] == daily


@pytest.mark.parametrize(
    "page",
    [
        *("/daily/{}/", "/daily/{}/special/", "/daily/{}/rankings/", "/daily/{}/rankings/live/"),
        *("/today/{}/", "/today/{}/deals.json", "/today/{}/tries.json"),
    ],
)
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
    response = client.get(page.format(day))
    assert (response.status_code, words in response.text) == (404, True)
    assert not Daily.objects.exists()


def test_a_date_that_has_begun_nowhere_keeps_its_cards(client):
    assert 'id="board"' in client.get("/daily/2031-05-15/").text
    for page in ("/daily/2031-05-16/", "/daily/2031-05-16/pyramid/rankings/", "/today/2031-05-16/"):
        text = client.get(page, follow=True).text
        assert ("Friday 16 May open at midnight" in text, 'id="board"' in text) == (True, False)


def test_a_deal_number_gives_away_only_a_published_date(client):
    def date_shown(day):
        address = scheduling.get_or_schedule(day, Kind.KING_TUT, NOON).deal.get_absolute_url()
        return client.get(address).context["record"]["daily"]

    assert [date_shown(TODAY + 4 * DAY), date_shown(TODAY + 5 * DAY)] == [TODAY + 4 * DAY, None]


def test_without_a_script_a_won_daily_says_so(daily, me):
    assert "already won" not in me.reads("/daily/")
    me.play()
    assert "You have already won this daily" in me.reads("/daily/")


def test_each_page_takes_as_many_queries_for_a_crowd(daily, me, visitor):
    def queries(page):
        with CaptureQueriesContext(connection) as made:
            assert me.get(page).status_code == 200
        return len(made)

    pages = [f"/daily/{TODAY}/{page}" for page in ("", "rankings/", "rankings/live/")]
    pages += [f"/today/{TODAY}/{page}" for page in ("", "tries.json", "deals.json")]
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
