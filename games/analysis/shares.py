"""How many deals can be won: the shipped counts, and what the site's surveys add to them."""

from collections import Counter

from django.db.models import Count, QuerySet

from games.analysis.models import Survey
from games.deals.proportions import Share
from games.deals.winnable import shipped_shares
from games.engine import RULE_SETS
from games.models import Deal


def winnable_shares() -> dict[str, Share]:
    """By rule set's name, counting each deal once.

    Deals that no survey has covered are no fair sample: the catalogue has only winners.
    """
    shares = dict(shipped_shares())
    counted_to = {rules: share.total for rules, share in shares.items()}
    for survey in Survey.objects.order_by("first", "-done"):
        first = max(survey.first, counted_to[survey.rules] + 1)
        last = survey.first + survey.done - 1
        if first <= last:
            shares[survey.rules] = shares[survey.rules].plus(_part_of(survey, first, last))
            counted_to[survey.rules] = last
    return shares


def _part_of(survey: Survey, first: int, last: int) -> Share:
    # The survey's own counts save reading its deals, but a larger budget may since have settled
    # those that it left unknown.
    if first == survey.first and not survey.unknown:
        return survey.share
    deals = numbered_deals(survey.rules, first, last)
    verdicts = Counter(dict(deals.values_list("verdict").annotate(Count("pk"))))
    return Share(verdicts[Deal.Verdict.WINNABLE], verdicts.total(), verdicts[Deal.Verdict.UNKNOWN])


def numbered_deals(rules: str, first: int, last: int) -> QuerySet[Deal]:
    # Given `rules=`, SQLite reads the whole rule set instead of only this range.
    others = RULE_SETS.keys() - {rules}
    return Deal.objects.filter(number__range=(first, last)).exclude(rules__in=others)
