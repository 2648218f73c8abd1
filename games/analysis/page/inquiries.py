"""Finding the row that answers a question, and queueing its search. Nothing here searches."""

from http import HTTPStatus
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.analysis.models import Search
from games.analysis.queue import searches
from games.analysis.queue.priorities import Priority
from games.analysis.queue.searches import Progress
from games.analysis.storing import is_settled
from games.deals.setups import Setup
from games.engine import Rules
from games.models import Deal
from games.players import limits
from games.web.errors import Refused

MAX_QUEUED = 200


class Inquiry(NamedTuple):
    row: Deal | Search
    progress: Progress


def look_up(rules: Rules, setup: Setup, goal: str) -> Inquiry:
    """Its row is unsaved if the site has never heard the question."""
    row = _row(rules, setup, goal)
    if row.pk is None:
        return Inquiry(row, Progress.UNASKED)
    if is_settled(row) if isinstance(row, Deal) else row.effort is not None:
        return Inquiry(row, Progress.ANSWERED)
    progress = searches.progress(row, Priority.PLAYER)
    # The search may have ended between the two reads.
    return Inquiry(_row(rules, setup, goal), progress)


def inquire(request: HttpRequest, rules: Rules, setup: Setup, goal: str) -> Inquiry:
    """Like `look_up`, but what is unasked is asked. Raises `Refused` past a limit."""
    inquiry = look_up(rules, setup, goal)
    if inquiry.progress is not Progress.UNASKED:
        return inquiry
    limits.spend(request, limits.SOLVER_REQUESTS)
    if searches.queued(Priority.PLAYER) >= MAX_QUEUED:
        message = _("The solver has too many deals waiting. Try again in a minute.")
        raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=limits.MINUTE)
    row: Deal | Search
    if isinstance(inquiry.row, Deal):
        row = Deal.objects.row_for(rules, inquiry.row.engine_deal)
    else:
        row = Search.objects.get_or_create(rules=rules.name, code=str(setup), goal=goal)[0]
    searches.ask(row, Priority.PLAYER)
    return Inquiry(row, Progress.WAITING)


def _row(rules: Rules, setup: Setup, goal: str) -> Deal | Search:
    key = {"rules": rules.name, "code": str(setup)}
    if (deal := setup.deal) and goal == Search.WIN:
        return Deal.objects.matching(rules, deal).first() or Deal(**key)
    return Search.objects.filter(**key, goal=goal).first() or Search(**key, goal=goal)
