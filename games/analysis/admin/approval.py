"""An admin's say over which deals are handed out. They come from `Dailies.with_dates`."""

from django.db.models import Case, F, Q, QuerySet, Value, When

from games.deals import pool
from games.models import Deal
from games.models.deals import RULES_WITH_PAR

_PAR_SETTLED = Q(par__isnull=False) | ~Q(rules__in=RULES_WITH_PAR)
PROVEN = Q(verdict=Deal.Verdict.WINNABLE, number__isnull=False) & _PAR_SETTLED & ~Q(level="")
APPROVABLE = PROVEN & (Q(shelf="") | Q(withdrawn=True))
PUBLISHED = Q(published_for__isnull=False)
WITHDRAWABLE = ~Q(shelf="") & Q(withdrawn=False) & ~PUBLISHED


def approve(deals: QuerySet[Deal], note: str) -> list[Deal]:
    """Add proven deals to the pool, and return them. A withdrawn daily goes back to the dailies."""
    shelf = Case(When(shelf="", then=Value(Deal.Shelf.POOL)), default=F("shelf"))
    return _update(deals.filter(APPROVABLE), note, shelf=shelf, withdrawn=False)


def withdraw(deals: QuerySet[Deal], note: str) -> list[Deal]:
    """The shelf stays, so that loading the catalogue again does not bring a deal back."""
    return _update(deals.filter(WITHDRAWABLE), note, withdrawn=True)


def _update(deals: QuerySet[Deal], note: str, **changes: object) -> list[Deal]:
    chosen = list(deals.only("rules", "code", "number"))
    same = Deal.objects.filter(pk__in=[deal.pk for deal in chosen])
    same.update(note=note or F("note"), **changes)
    pool.grade_added_deals()
    pool.forget_feed()
    return chosen


def pool_status(deal: Deal) -> str:
    if deal.published_for:
        return f"Published as the daily of {deal.published_for}"
    if not deal.shelf:
        return "Not in the pool"
    if deal.withdrawn:
        return "Withdrawn from the dailies" if deal.shelf == Deal.Shelf.DAILY else "Withdrawn"
    return "Kept for dailies" if deal.shelf == Deal.Shelf.DAILY else "In the pool"
