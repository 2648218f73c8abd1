import pytest
from django.utils import timezone

from games.analysis.admin import overview, players
from games.analysis.models import Survey
from games.analysis.shares import Share
from games.engine import KING_TUT
from games.solver import wilson
from tests.games.analysis.making import game, proven, row, words

pytestmark = pytest.mark.usefixtures("empty")

OVERVIEW = "/admin/games/deal/overview"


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
def test_the_share_counts_each_surveyed_deal_once_and_no_other():
    sample = overview.surveyed()[KING_TUT]
    assert sample.share == Share(wins=2, total=4, unknown=1)
    assert (sample.share.low, sample.share.high) == (wilson(2, 4)[0], wilson(3, 4)[1])
    pars = [(band.name, band.deals) for band in sample.par_bands]
    assert pars == [("30 to 34", 1), ("35 to 39", 0), ("40 to 44", 1)]
    assert [band.share for band in sample.level_bands] == [0.5, 0, 0.5]


def test_predictions_are_set_against_finished_games_without_help(monkeypatch):
    easy, hard = proven(1, careless=0.4), proven(2, level="hard", careless=0.0)
    game(hard, status="won")
    game(hard, given_up_at=timezone.now())
    game(easy, status="won")
    game(easy, status="won", hinted=True)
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
    page = words(admin_client.get(f"{OVERVIEW}/"))
    assert "<b>50.0%</b> <small>15.0% to 95.4%, of 4, 1 unknown" in page
    assert "<b>100.0%</b> <small>20.7% to 100.0%, of 1" in page
    lines = admin_client.get(f"{OVERVIEW}.csv").getvalue().decode().splitlines()
    assert "king-tut,surveyed winnable,,2,4,0.5,0.15,0.9544" in lines
    assert "king-tut,pool par,40 to 44,1,1,1.0,," in lines
    assert "king-tut,players win,Easy,1,1,1.0,0.2065,1.0" in lines


def test_a_new_site_is_invited_to_survey(admin_client):
    page = words(admin_client.get(f"{OVERVIEW}/", {"rules": "pyramid"}))
    assert "Pyramid in detail" in page
    assert "/admin/review/survey/add/?rules=strict-pyramid" in page
