"""/solver/: can this deal be won? These views only ever read results and queue searches."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games import engine
from games.analysis.page.forms import QuestionForm
from games.analysis.page.stepping import stepper
from games.analysis.queue import searches
from games.analysis.queue.searches import Progress
from games.analysis.queue.tasks import Priority
from games.analysis.records import is_settled
from games.dailies import dailies
from games.models import Deal
from games.players import limits, preferences
from games.players.identity import visitor
from games.solver import obstacle
from games.web.errors import error_page
from games.web.refusals import Refused

MOST_QUEUED = 200


@require_http_methods(["GET", "HEAD", "POST"])
def question(request: HttpRequest) -> HttpResponse:
    visitor(request)
    if request.method == "POST":
        form = QuestionForm(request.POST, request.FILES)
    elif "deal" in request.GET:
        form = QuestionForm(request.GET)
    else:
        usual = preferences.chosen_rules(preferences.read(request)).name
        form = QuestionForm(initial={"rules": request.GET.get("rules", usual)})
    status = HTTPStatus.BAD_REQUEST.value if form.is_bound else HTTPStatus.OK.value
    try:
        if form.is_valid():
            return _choose(request, form.cleaned_data["rules"], form.cleaned_data["deals"])
    except Refused as refusal:
        form.add_error("file" if request.FILES else "cards", refusal.message)
        status = refusal.status
    return render(request, "analysis/question.html", {"form": form}, status=status)


def _choose(request: HttpRequest, rules: str, deals: list[engine.Deal]) -> HttpResponse:
    if len(deals) == 1:
        return redirect("analysis:answer", rules, deals[0])
    context = {"rules": engine.Rules.named(rules), "deals": deals}
    return render(request, "analysis/decks.html", context)


@require_safe
def answer(request: HttpRequest, rules: str, deal: str) -> HttpResponse:
    """The verdict. The solution is help, so it comes only when `step` asks for it."""
    visitor(request)
    try:
        rule_set, layout = engine.Rules.named(rules), engine.Deal.parse(deal)
    except engine.NotationError as error:
        return error_page(request, 404, f"{error}.")
    row = Deal.objects.matching(rule_set, layout).first()
    progress = _progress(row)
    if request.headers.get("HX-Request"):
        return poll_answer(progress)
    if row is None or progress is Progress.UNASKED:
        try:
            row, progress = _ask(request, rule_set, layout), Progress.WAITING
        except Refused as refusal:
            response = error_page(request, refusal.status, refusal.message)
            response["Retry-After"] = refusal.retry_after or limits.MINUTE
            return response
    return render(request, "analysis/answer.html", _answer(row, progress, request.GET.get("step")))


def poll_answer(progress: Progress) -> HttpResponse:
    """What `analysis/polling.html` is told: nothing, until its page is worth loading again."""
    return HttpResponse(status=204) if progress is Progress.WAITING else HttpResponseClientRefresh()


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
    if searches.queued(Priority.PLAYER) >= MOST_QUEUED:
        raise Refused(503, "The solver has too many deals waiting. Try again in a minute.")
    row = Deal.objects.row_for(rules, deal)
    searches.ask(row, Priority.PLAYER)
    return row


def _answer(row: Deal, progress: Progress, step: str | None) -> dict[str, Any]:
    rules, layout = row.rule_set, row.layout
    withheld = dailies().why_withheld(rules, layout, timezone.now())
    hidden = withheld or progress is not Progress.ANSWERED
    return {
        "title": f"Can {f'deal {row.number}' if row.number else 'this deal'} be won?",
        "deal": row,
        "progress": progress,
        "withheld": withheld,
        "obstacle": obstacle(engine.Position.opening(rules, layout)),
        "other_rules": [other for other in engine.RULE_SETS.values() if other != rules],
        **stepper(row, None if hidden else step),
    }
