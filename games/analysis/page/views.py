"""/solver/: can this deal be won? These views only ever read results and queue searches."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games import engine
from games.analysis.page.forms import QuestionForm
from games.analysis.page.stepping import stepper
from games.analysis.queue import searches
from games.analysis.queue.priorities import Priority
from games.analysis.queue.searches import Progress
from games.analysis.storing import is_settled
from games.dailies import dailies
from games.models import Deal
from games.players import limits, preferences
from games.players.identity import visitor
from games.solver.obstacles import find_obstacle
from games.web.errors import Refused, error_page
from games.web.forms import page_or_form
from games.web.htmx import HtmxHttpRequest
from games.words import explain, explain_with_full_stop

MAX_QUEUED = 200
MAX_DECKS_IN_ADDRESS = 20
"""A proxy may allow an answer's headers only 4 KiB. A longer list is the answer to its POST."""


@page_or_form
def question(request: HttpRequest) -> HttpResponse:
    visitor(request)
    if request.method == "POST":
        form = QuestionForm(request.POST, request.FILES)
    elif "deal" in request.GET or "cards" in request.GET:
        form = QuestionForm(request.GET)
    else:
        usual = preferences.chosen_rules(preferences.read(request)).name
        form = QuestionForm(initial={"rules": request.GET.get("rules", usual)})
    status = HTTPStatus.BAD_REQUEST.value if form.is_bound else HTTPStatus.OK.value
    try:
        if form.is_valid():
            return _show_deals(request, form.cleaned_data["rules"], form.cleaned_data["deals"])
    except Refused as refusal:
        form.add_error("file" if request.FILES else "cards", refusal.message)
        status = refusal.status
    return render(request, "analysis/question.html", {"form": form}, status=status)


def _show_deals(request: HttpRequest, rules: str, deals: list[engine.Deal]) -> HttpResponse:
    if len(deals) == 1:
        return redirect("analysis:answer", rules, deals[0])
    if request.method == "POST" and len(deals) <= MAX_DECKS_IN_ADDRESS:
        query = {"rules": rules, "cards": "\n".join(map(str, deals))}
        return redirect(reverse("analysis:question", query=query))
    context = {"rules": engine.Rules.named(rules), "deals": deals}
    return render(request, "analysis/decks.html", context)


@require_safe
def answer(request: HtmxHttpRequest, rules: str, deal: str) -> HttpResponse:
    """The verdict. The solution is help, so it comes only when `step` asks for it."""
    visitor(request)
    try:
        rule_set = engine.Rules.named(rules)
        layout = engine.Deal.parse(deal)
    except engine.NotationError as error:
        return error_page(request, HTTPStatus.NOT_FOUND, explain_with_full_stop(error))
    row = Deal.objects.matching(rule_set, layout).first()
    progress = _progress(row)
    if request.htmx:
        return poll_answer(progress)
    if row is None or progress is Progress.UNASKED:
        row = _ask(request, rule_set, layout)
        progress = Progress.WAITING
    context = _answer_context(row, progress, request.GET.get("step"))
    return render(request, "analysis/answer.html", context)


def poll_answer(progress: Progress) -> HttpResponse:
    """What `analysis/polling.html` is told: nothing, until its page is worth loading again."""
    if progress is Progress.WAITING:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseClientRefresh()


def _progress(row: Deal | None) -> Progress:
    if row is None:
        return Progress.UNASKED
    if is_settled(row):
        return Progress.ANSWERED
    progress = searches.progress(row, Priority.PLAYER)
    # The search may have ended between the two reads.
    row.refresh_from_db()
    return progress


def _ask(request: HttpRequest, rules: engine.Rules, deal: engine.Deal) -> Deal:
    limits.spend(request, limits.SOLVER_REQUESTS)
    if searches.queued(Priority.PLAYER) >= MAX_QUEUED:
        message = _("The solver has too many deals waiting. Try again in a minute.")
        raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=limits.MINUTE)
    row = Deal.objects.row_for(rules, deal)
    searches.ask(row, Priority.PLAYER)
    return row


def _answer_context(row: Deal, progress: Progress, step: str | None) -> dict[str, Any]:
    rules = row.rule_set
    withheld = dailies().why_withheld(rules, row.layout, timezone.now())
    if withheld or progress is not Progress.ANSWERED:
        step = None
    obstacle = find_obstacle(engine.Position.opening(rules, row.layout))
    return {
        "title": _title(row),
        "deal": row,
        "progress": progress,
        "withheld": withheld,
        "obstacle": explain(obstacle) if obstacle else None,
        "other_rules": [other for other in engine.RULE_SETS.values() if other != rules],
        **stepper(row, step),
    }


def _title(row: Deal) -> str:
    if row.number:
        return _("Can deal %(number)s be won?") % {"number": row.number}
    return _("Can this deal be won?")
