import pytest
from django.utils import timezone

from games.analysis.models import Survey
from games.analysis.shares import winnable_shares
from games.analysis.storing import store_findings
from games.deals.proportions import Share
from games.deals.winnable import shipped_shares
from tests.games.analysis.making import finding, proven

pytestmark = pytest.mark.usefixtures("empty")

SHIPPED = shipped_shares()
END = SHIPPED["king-tut"].total
"""The last deal of the shipped counts."""


def survey(first, last, done=None, unknown=()):
    """A survey that finds every third deal winnable."""
    made = Survey.objects.create(first=first, last=last)
    findings = [
        finding(n, "unknown" if n in unknown else "unwinnable" if n % 3 else "winnable")
        for n in made.remaining[:done]
    ]
    if findings:
        made.advance(findings, timezone.now())


def with_king_tut(added):
    return SHIPPED | {"king-tut": SHIPPED["king-tut"].plus(added)}


def test_a_new_site_has_the_shipped_shares():
    assert winnable_shares() == SHIPPED


@pytest.mark.parametrize(
    "ranges",
    [
        pytest.param([(1, 9), (END - 8, END)], id="already shipped"),
        pytest.param([(END + 1, END + 9)], id="next"),
        pytest.param([(END - 5, END + 7)], id="across the end"),
        pytest.param([(END + 3, END + 9)] * 2, id="repeated"),
        pytest.param([(END + 4, END + 6), (END + 1, END + 20), (END + 8, END + 9)], id="nested"),
        pytest.param([(END + 9, END + 20), (END + 2, END + 9)], id="overlapping"),
        pytest.param([(END + 50, END + 60), (END + 2, END + 9)], id="apart"),
    ],
)
def test_surveys_add_each_further_deal_once(ranges):
    proven(END + 30, shelf="daily")
    proven(END + 5, rules="pyramid")
    for first, last in ranges:
        survey(first, last)
    further = {n for first, last in ranges for n in range(first, last + 1) if n > END}
    added = Share(sum(n % 3 == 0 for n in further), len(further))
    assert winnable_shares() == with_king_tut(added)


def test_an_unfinished_survey_adds_what_it_has_searched():
    survey(END + 1, END + 100, done=6)
    survey(END + 50, END + 100, done=0)
    survey(END + 10, END + 12)
    assert winnable_shares() == with_king_tut(Share(3, 9))


def test_a_survey_hides_no_deals_of_another_rule_set():
    survey(END + 1, END + 3)
    Survey.objects.create(rules="pyramid", first=END + 2, last=END + 3, done=2, winnable=2)
    assert winnable_shares()["pyramid"] == SHIPPED["pyramid"].plus(Share(2, 2))


def test_an_unknown_verdict_counts_until_a_larger_budget_settles_it():
    survey(END + 1, END + 1, unknown=[END + 1])
    assert winnable_shares() == with_king_tut(Share(0, 1, unknown=1))
    store_findings([finding(END + 1, "winnable")])
    assert winnable_shares() == with_king_tut(Share(1, 1))


def test_no_deal_is_read_for_surveys_that_repeat_the_counts_or_add_wholly(
    django_assert_num_queries,
):
    survey(1, 9)
    survey(END + 1, END + 9)
    with django_assert_num_queries(1):
        winnable_shares()
