"""/solver/<rules>/<board>/: what the solver has found."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_htmx.http import HttpResponseClientRefresh

from games import engine
from games.analysis.models import Search
from games.analysis.page import choices, stepping
from games.analysis.page.inquiries import Inquiry, inquire, look_up
from games.analysis.queue.searches import Progress
from games.deals.instructions import read_back
from games.deals.setups import Setup
from games.engine import RULE_SETS, NotationError, Position, Rules, parse_log
from games.interfaces.dailies import dailies
from games.models import Deal
from games.players import limits
from games.players.identity import visitor
from games.saving.help import had_help, note_help
from games.solver.goals import SCORE, amount_of
from games.solver.obstacles import find_obstacle
from games.text.words import explain, explain_with_full_stop
from games.web.errors import Refused, error_page
from games.web.forms import page_or_form
from games.web.htmx import HtmxHttpRequest


@page_or_form
def answer(request: HtmxHttpRequest, rules: str, deal: str) -> HttpResponse:
    """The verdict, or the most of a goal. A line is help, so it comes only when `step` asks.

    Without JavaScript a newcomer asks by a POST, which makes the player whose help is noted.
    """
    caller = visitor(request)
    goal = request.GET.get("goal") or Search.WIN
    try:
        rule_set = Rules.named(rules)
        setup = Setup.parse(deal, rule_set.layout)
        position = setup.position(rule_set)
    except NotationError as error:
        return error_page(request, HTTPStatus.NOT_FOUND, explain_with_full_stop(error))
    if goal not in dict(choices.goals()):
        return error_page(request, HTTPStatus.NOT_FOUND, _("There is no such goal."))
    if request.method == "POST":
        caller.enrol()
        return redirect(request.get_full_path())
    if request.htmx:
        return poll_answer(look_up(rule_set, setup, goal).progress)
    withheld = dailies().why_withheld(position, timezone.now())
    if withheld and not setup.deal:
        # Verdicts alone, asked move by move, would lead to the win.
        return error_page(request, HTTPStatus.FORBIDDEN, withheld)
    inquiry = inquire(request, rule_set, setup, goal)
    context = _context(request, setup, position, inquiry, withheld)
    context |= {"goal": goal, "newcomer": not caller.player}
    if setup.deal and "line" in context:
        _note_help(request, rule_set, setup.deal)
    if goal != Search.WIN:
        context |= {"goal_title": choices.goal_title(goal), "had": amount_of(position, goal)}
        if setup.deal and context["solution"].position.won:
            # So that the table, which goes by the deal's own verdict, knows of the win too.
            with suppress(Refused):
                inquire(request, rule_set, setup, Search.WIN)
    elif inquiry.row.verdict == Deal.Verdict.UNWINNABLE:
        context |= _obstacle(setup, position)
        # The verdict is worth showing even to someone who may ask for nothing more.
        with suppress(Refused):
            context["best_score"] = inquire(request, rule_set, setup, SCORE)
    return render(request, "analysis/answer.html", context)


def poll_answer(progress: Progress) -> HttpResponse:
    """What `analysis/polling.html` is told: nothing, until its page is worth loading again."""
    if progress is Progress.WAITING:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseClientRefresh()


def _note_help(request: HttpRequest, rules: Rules, deal: engine.Deal) -> None:
    """The page's script notes it too, for play offline and for a visitor who is no player yet."""
    player = visitor(request).player
    if player and not had_help(player, row := Deal.objects.row_for(rules, deal)):
        limits.spend(request, limits.NEW_GAMES)
        note_help(player, row, timezone.now())


def _context(
    request: HttpRequest, setup: Setup, position: Position, inquiry: Inquiry, withheld: str | None
) -> dict[str, Any]:
    rules, row, deal = position.rules, inquiry.row, setup.deal
    told = inquiry.progress is Progress.ANSWERED and not withheld
    game = stepping.begun_at(position, deal).after(*parse_log(row.solution if told else ""))
    return {
        "section": "solver",
        "title": _title(setup),
        "rules": rules,
        "source": dict(choices.sources())[rules.name],
        "setup": setup,
        "position": position,
        "row": row,
        "progress": inquiry.progress,
        "withheld": withheld,
        # On a board that is only near a daily, hints would come without the daily's question.
        "playable": deal and (not withheld or _is_shelved(rules, deal)),
        "read_back": read_back(setup, rules),
        "reversals": _reversals(setup),
        "solution": game,
        "goals": choices.goals(),
        "other_rules": [
            (name, source)
            for name, source in choices.sources()
            if _can_arise(setup, rules, RULE_SETS[name]) and name != rules.name
        ],
        **stepping.steps_through(game, request.GET.get("step"), by_rank=not setup.has_own_suits),
    }


def _is_shelved(rules: Rules, deal: engine.Deal) -> bool:
    return Deal.objects.matching(rules, deal).exclude(shelf="").exists()


def _title(setup: Setup) -> str:
    if setup.number:
        return _("Can deal %(number)s be won?") % {"number": setup.number}
    return _("Can this deal be won?")


def _reversals(setup: Setup) -> list[tuple[str, Setup]]:
    """The boards that were meant, if a pile was written from its other end."""
    stock, waste = setup.stock, setup.waste
    others = [
        (_("Reverse the stock"), setup.with_piles(stock[::-1], waste)),
        (_("Reverse the waste"), setup.with_piles(stock, waste[::-1])),
    ]
    return [] if setup.number else [each for each in others if each[1] != setup]


def _can_arise(setup: Setup, rules: Rules, others: Rules) -> bool:
    """A fresh deal can be laid out in any shape, but a game under way has its own."""
    if not setup.deal and others.layout != rules.layout:
        return False
    try:
        setup.position(others)
    except NotationError:
        return False
    return True


def _obstacle(setup: Setup, position: Position) -> dict[str, Any]:
    """A short reason for a loss. Its cards are marked, and named only if their suits are real."""
    if not (obstacle := find_obstacle(position)):
        return {}
    words = explain(obstacle)
    if obstacle.cards and not setup.has_own_suits:
        words = ngettext(
            "The marked card can never meet a partner",
            "The marked cards have too few partners within reach",
            len(obstacle.cards),
        )
    return {"obstacle": words, "hinted": [str(card) for card in obstacle.cards]}
