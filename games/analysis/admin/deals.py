from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import F, QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from games.analysis.admin import (
    approval,
    decisions,
    filters,
    overview,
    overview_csv,
    players,
    search,
    spreadsheets,
)
from games.analysis.admin.history import ButtonsAdmin
from games.analysis.page.answer import poll_answer
from games.analysis.page.stepping import stepper
from games.analysis.queue import searches
from games.analysis.queue.priorities import Priority
from games.analysis.queue.searches import Progress
from games.analysis.storing import is_settled
from games.engine import KING_TUT, RULE_SETS, Position
from games.interfaces.dailies import dailies
from games.models import Deal
from games.solver import obstacle


@admin.register(Deal)
class DealAdmin(ButtonsAdmin):
    list_display = ["name", "rules", "verdict", "par", "level", "searched", "pool_status"]
    list_filter = ["rules", "verdict", "level", filters.PoolStatusFilter]
    list_per_page = 50
    ordering = [F("number").asc(nulls_last=True), "rules"]
    search_fields = ["note"]
    search_help_text = "A number, a range such as 100-200, or words: relaxed, hard, a note’s."
    # Each of these would count the whole table again.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions = [decisions.approve, decisions.withdraw, decisions.solve_again, decisions.export]
    action_form = decisions.NoteForm
    form = decisions.DealForm
    view_on_site = False

    @admin.display(description="deal", ordering="number")
    def name(self, deal: Deal) -> str:
        return f"Deal {deal.number}" if deal.number else f"{deal.code[:8]}…"

    @admin.display(description="positions", ordering="effort")
    def searched(self, deal: Deal) -> str | None:
        return None if deal.effort is None else f"{deal.effort:,}"

    @admin.display(description="standing")
    def pool_status(self, deal: Deal) -> str | None:
        return approval.pool_status(deal) if deal.shelf else None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Deal | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        return dailies().with_dates(super().get_queryset(request))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Deal], search_term: str
    ) -> tuple[QuerySet[Deal], bool]:
        return queryset.filter(search.matching(search_term)), False

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Callable[..., HttpResponseBase]] = {
            "overview/": self.overview,
            "overview.csv": self.overview_csv,
            "export.csv": self.export,
            "<int:deal_id>/search/": self.poll,
        }
        own = [
            path(route, self.admin_site.admin_view(view), name=f"games_deal_{view.__name__}")
            for route, view in views.items()
        ]
        return [*own, *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        deal: Deal = context["original"]
        progress = searches.progress(deal, Priority.ADMIN)
        deal.refresh_from_db()  # The search may have ended since the row was read.
        if progress is Progress.UNASKED and not is_settled(deal):
            # The catalogue ships without solutions, so a first look at a deal finds one.
            searches.ask(deal, Priority.ADMIN)
            progress = Progress.WAITING
        itself = self.get_queryset(request).filter(pk=deal.pk)
        context |= {
            "title": str(deal),
            "subtitle": None,
            "deal": deal,
            "progress": progress,
            "standing": approval.pool_status(deal),
            "approvable": itself.filter(approval.APPROVABLE).exists(),
            "withdrawable": itself.filter(approval.WITHDRAWABLE).exists(),
            "obstacle": obstacle(Position.opening(deal.rule_set, deal.engine_deal)),
            "fared": players.on_deal(deal),
            **stepper(deal, request.GET.get("step", "0")),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(
        self, request: HttpRequest, obj: Deal, form: "ModelForm[Deal]", change: bool
    ) -> None:
        # Only the note: the worker may have written the rest since this row was read.
        obj.save(update_fields=["note"])
        itself = self.get_queryset(request).filter(pk=obj.pk)
        if "note" in form.changed_data and not (obj.note and _decides(request, itself)):
            self.log_change(request, obj, f"Note: {obj.note}" if obj.note else "Note removed.")
        if "_approve" in request.POST:
            decisions.approve(self, request, itself, form.initial["note"])
        elif "_withdraw" in request.POST:
            decisions.withdraw(self, request, itself, form.initial["note"])
        elif "_solve" in request.POST:
            factor = form.cleaned_data["factor"] or decisions.FACTORS[0]
            decisions.solve_again(self, request, itself, factor)
        else:
            self.message_user(request, "The note was saved.")

    def response_change(self, request: HttpRequest, obj: Deal) -> HttpResponse:
        return HttpResponseRedirect(request.get_full_path())

    def poll(self, request: HttpRequest, deal_id: int) -> HttpResponse:
        self._require_view_permission(request)
        return poll_answer(searches.progress(get_object_or_404(Deal, pk=deal_id), Priority.ADMIN))

    def export(self, request: HttpRequest) -> HttpResponseBase:
        """The list as it is filtered, on all its pages."""
        self._require_view_permission(request)
        try:
            deals = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters as error:
            raise BadRequest from error
        return decisions.export(self, request, deals)

    def overview(self, request: HttpRequest) -> HttpResponse:
        self._require_view_permission(request)
        rules = RULE_SETS.get(request.GET.get("rules", ""), KING_TUT)
        surveyed = overview.surveyed(rules)
        samples = {"Surveyed deals": surveyed, "The pool": overview.pool_sample(rules)}
        context = self.admin_site.each_context(request) | {
            "title": "Overview",
            "rules": rules,
            "shares": overview.shares(),
            "next_survey": overview.next_survey(rules),
            "samples": [(name, sample) for name, sample in samples.items() if sample.levels],
            "predictions": overview.predictions(rules),
            "latest_games": players.LATEST_GAMES,
        }
        return TemplateResponse(request, "admin/games/deal/overview.html", context)

    def overview_csv(self, request: HttpRequest) -> HttpResponseBase:
        self._require_view_permission(request)
        return spreadsheets.download("overview.csv", overview_csv.rows())

    def _require_view_permission(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied


def _decides(request: HttpRequest, deal: QuerySet[Deal]) -> bool:
    """Whether the button pressed makes a decision, which takes the note into the history."""
    if "_approve" in request.POST:
        return deal.filter(approval.APPROVABLE).exists()
    return "_withdraw" in request.POST and deal.filter(approval.WITHDRAWABLE).exists()
