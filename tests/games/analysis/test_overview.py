import html
import re

import pytest
from django.utils import timezone

from games.analysis.admin import overview, players
from games.analysis.models import Survey
from games.deals.proportions import Share
from games.deals.winnable import shipped_shares
from games.engine import KING_TUT
from games.solver import wilson
from games.text.rounding import percentage
from tests.games.analysis.making import game, proven, row, words

pytestmark = pytest.mark.usefixtures("empty")

OVERVIEW = "/admin/games/deal/overview"


def figures(share):
    rate, low, high = map(percentage, (share.rate, share.low, share.high))
    return f"<b>{rate}</b> <small>{low} to {high}, of {share.total:,}"


@pytest.fixture
def _surveyed(empty):
    """Deals 1 to 4, covered twice over, and two deals that no survey has reached."""
    proven(1, par=31)
    proven(2, par=44, level="hard")
    row(3, verdict="unwinnable")
    row(4, verdict="unknown")
    proven(5, shelf="pool")
    proven(1, rules="pyramid")
    Survey.objects.create(first=1, last=3, done=3)
    Survey.objects.create(first=2, last=100, done=3)


def test_overlapping_surveys_are_joined():
    for rules, first, done in [("pyramid", 1, 99), ("pyramid", 5, 1), ("pyramid", 100, 1)]:
        Survey.objects.create(rules=rules, first=first, done=done)
    for first, done in [(1, 10), (12, 1), (50, 0)]:
        Survey.objects.create(first=first, done=done)
    expected = [("king-tut", 1, 10), ("king-tut", 12, 12), ("pyramid", 1, 100)]
    assert Survey.objects.covered() == expected


@pytest.mark.usefixtures("_surveyed")
def test_the_charts_count_each_surveyed_deal_once_and_no_other():
    sample = overview.surveyed(KING_TUT)
    pars = [(band.name, band.deals) for band in sample.par_bands]
    assert pars == [("30 to 34", 1), ("35 to 39", 0), ("40 to 44", 1)]
    assert [band.share for band in sample.level_bands] == [0.5, 0, 0.5]


def test_unknown_verdicts_widen_an_interval_upwards():
    share = Share(wins=2, total=4, unknown=1)
    assert (share.low, share.high) == (wilson(2, 4)[0], wilson(3, 4)[1])


def test_predictions_are_set_against_finished_games_without_help(monkeypatch):
    easy, hard = proven(1, careless=0.4), proven(2, level="hard", careless=0.0)
    game(hard, status="won")
    game(hard, given_up_at=timezone.now())
    game(easy, status="won")
    game(easy, status="won", helped=True)
    game(easy)
    game(row(3, verdict="unwinnable"), given_up_at=timezone.now())
    game(proven(1, rules="pyramid"), given_up_at=timezone.now())
    found = overview.predictions(KING_TUT)
    assert found == [("Easy", 0.4, Share(1, 1)), ("Hard", 0.0, Share(1, 2))]
    monkeypatch.setattr(players, "LATEST_GAMES", 6)
    assert overview.predictions(KING_TUT)[1] == ("Hard", 0.0, Share(0, 1))


@pytest.mark.usefixtures("_surveyed")
def test_the_page_and_its_csv_give_the_same_figures(admin_client):
    game(proven(9), status="won")
    shipped = shipped_shares()["king-tut"]
    further = proven(shipped.total + 1).number
    row(further + 1, verdict="unknown")
    Survey.objects.create(first=further, last=further + 1, done=2, winnable=1, unknown=1)
    share = Share(shipped.wins + 1, shipped.total + 2, unknown=1)
    page = words(admin_client.get(f"{OVERVIEW}/"))
    assert f"{figures(share)}, 1 unknown" in page
    assert "<small>2 added</small>" in page
    assert "<b>100.0%</b> <small>20.7% to 100.0%, of 1" in page
    lines = admin_client.get(f"{OVERVIEW}.csv").getvalue().decode().splitlines()
    rates = ",".join(str(round(rate, 4)) for rate in (share.rate, share.low, share.high))
    assert f"king-tut,winnable,,{share.wins},{share.total},{rates}" in lines
    assert "king-tut,pool par,40 to 44,1,1,1.0,," in lines
    assert "king-tut,players win,Easy,1,1,1.0,0.2065,1.0" in lines


def test_a_new_site_shows_the_shipped_shares(admin_client):
    page = words(admin_client.get(f"{OVERVIEW}/"))
    for share in shipped_shares().values():
        assert figures(share) in page


def test_the_survey_on_offer_starts_at_the_first_deal_not_yet_counted(admin_client):
    end = shipped_shares()["pyramid"].total
    for first, done in [(end - 5, 10), (end + 20, 10)]:
        Survey.objects.create(rules="pyramid", first=first, done=done)
    page = words(admin_client.get(f"{OVERVIEW}/", {"rules": "pyramid"}))
    assert "Pyramid in detail" in page
    link = re.search(r'href="(/admin/review/survey/add/\?.*?)"', page)[1]
    form = admin_client.get(html.unescape(link)).context["adminform"].form
    assert form.initial == {"rules": "pyramid", "first": f"{end + 5}", "last": f"{end + 10_004}"}


def test_no_survey_is_offered_to_staff_who_cannot_start_one(staff_with):
    assert "Survey more" not in " ".join(words(staff_with("view_deal").get(f"{OVERVIEW}/")).split())
