"""What an admin can do to deals, from their list or from one deal's page."""

from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse

from games.analysis.admin import pooling, spreadsheets
from games.analysis.queue import searches
from games.analysis.queue.tasks import Priority
from games.models import Deal
from games.solver import DEFAULT_BUDGET

MOST_AT_ONCE = 2000
FACTORS = (2, 4, 8)


def _budget(factor: int) -> str:
    budget = DEFAULT_BUDGET.times(factor)
    return f"×{factor}: {budget.positions / 1e6:,g} million positions, {budget.megabytes:,} MB"


class NoteForm(ActionForm):
    note = forms.CharField(label="Note:", required=False)


class DecisionForm(forms.ModelForm):  # type: ignore[type-arg]
    factor = forms.TypedChoiceField(
        label="Budget",
        choices=[(factor, _budget(factor)) for factor in FACTORS],
        coerce=int,
        required=False,
    )

    class Meta:
        model = Deal
        fields = ["note"]
        widgets = {"note": forms.Textarea({"rows": 2})}


@admin.action(description="Approve for the pool", permissions=["change"])
def approve(model_admin: Any, request: HttpRequest, deals: QuerySet[Deal]) -> None:
    if total := _count(request, deals):
        with transaction.atomic():
            done = _log(request, pooling.approve(deals, _note(request)), "Approved")
        needs = "a deal must be numbered, proven winnable with par and level, and not yet shelved"
        _tell(request, "approved", done, total, needs)


@admin.action(description="Withdraw", permissions=["change"])
def withdraw(model_admin: Any, request: HttpRequest, deals: QuerySet[Deal]) -> None:
    if total := _count(request, deals):
        with transaction.atomic():
            done = _log(request, pooling.withdraw(deals, _note(request)), "Withdrawn")
        _tell(request, "withdrawn", done, total, "a deal must be in the pool or kept for dailies")


@admin.action(description="Solve again with twice the budget", permissions=["change"])
def solve_again(
    model_admin: Any, request: HttpRequest, deals: QuerySet[Deal], factor: int = FACTORS[0]
) -> None:
    if total := _count(request, deals):
        for deal in list(deals):
            searches.ask(deal, Priority.ADMIN, factor)
        messages.success(request, f"{_deals(total)} queued, with {factor} times the budget.")


@admin.action(description="Export as CSV", permissions=["view"])
def export(model_admin: Any, request: HttpRequest, deals: QuerySet[Deal]) -> StreamingHttpResponse:
    return spreadsheets.download("deals.csv", spreadsheets.deal_rows(deals))


def _count(request: HttpRequest, deals: QuerySet[Deal]) -> int:
    """How many were chosen; or 0, with a message, if they would hold up players' moves."""
    total = deals.count()
    if total > MOST_AT_ONCE:
        words = f"Nothing was changed: choose at most {MOST_AT_ONCE:,} deals, not {total:,}."
        messages.error(request, words)
        return 0
    return total


def _note(request: HttpRequest) -> str:
    return request.POST.get("note", "").strip()


def _log(request: HttpRequest, deals: list[Deal], verb: str) -> int:
    words = f"{verb}: {note}" if (note := _note(request)) else f"{verb}."
    LogEntry.objects.log_actions(cast(int, request.user.pk), deals, CHANGE, words)
    return len(deals)


def _tell(request: HttpRequest, verb: str, done: int, total: int, needs: str) -> None:
    if done:
        messages.success(request, f"{_deals(done)} {verb}.")
    if done < total:
        messages.warning(request, f"{_deals(total - done)} not {verb}: {needs}.")


def _deals(count: int) -> str:
    return "1 deal was" if count == 1 else f"{count:,} deals were"
