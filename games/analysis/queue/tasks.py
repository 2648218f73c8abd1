"""What the task worker runs. Running any of these twice, or at once, does no harm.

A queued task names its function by module and name, so moving one takes a migration.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django_tasks import task

from games.analysis.findings import examine
from games.analysis.models import Search, Survey
from games.analysis.queue import backend
from games.analysis.queue.priorities import Priority
from games.analysis.storing import is_settled, store_findings
from games.analysis.surveying import chunks
from games.engine import format_log
from games.models import Deal, Game
from games.models.deals import RULES_WITH_PAR
from games.players import limits
from games.solver import DEFAULT_BUDGET, best, solve


@task(priority=Priority.PLAYED_DEAL.value)
def search_deal(deal_id: int, factor: int = 1) -> None:
    """Find a deal's verdict, par and level, with `factor` times the usual budget."""
    deal = Deal.objects.filter(pk=deal_id).first()
    if deal and (factor > 1 or not is_settled(deal)):
        finding = examine(deal.rule_set, deal.engine_deal, budget=DEFAULT_BUDGET.times(factor))
        with transaction.atomic():
            # A pasted deal may have been erased with its player meanwhile.
            if Deal.objects.select_for_update().filter(pk=deal_id).exists():
                store_findings([finding])


@task(priority=Priority.PLAYER.value)
def search_position(search_id: int) -> None:
    unanswered = Search.objects.filter(pk=search_id, effort=None)
    if not (search := unanswered.first()):
        return
    if search.goal == Search.WIN:
        found = solve(search.position, par=True, budget=DEFAULT_BUDGET)
        line, proven = format_log(found.moves), found.par is not None
        unanswered.update(effort=found.effort, solution=line, proven=proven, verdict=found.verdict)
    else:
        most = best(search.position, search.goal, budget=DEFAULT_BUDGET)
        line = format_log(most.moves)
        unanswered.update(effort=most.effort, solution=line, proven=most.proven, amount=most.amount)


@task(priority=Priority.SURVEY.value)
def sweep_games(first_id: int) -> None:
    """Search the next played deal from this game on. A backlog takes turns with the surveys."""
    if _sweep_will_reach(first_id):
        return  # Two sweeps would go at twice the pace.
    lacks_par = Q(
        deal__verdict=Deal.Verdict.WINNABLE, deal__par=None, deal__rules__in=RULES_WITH_PAR
    )
    games = Game.objects.filter(Q(deal__verdict=Deal.Verdict.UNSOLVED) | lacks_par)
    if found := games.filter(pk__gte=first_id).order_by("pk").values_list("pk", "deal").first():
        game_id, deal_id = found
        # Queued first, so that a search which always breaks down does not end the sweep.
        queue_sweep(game_id + 1, _pause_between_searches())
        search_deal.call(deal_id)


def queue_sweep(first_id: int, pause: timedelta = timedelta(0)) -> None:
    """See that a sweep will reach this game."""
    if not _sweep_will_reach(first_id):
        # A task with a time goes before those without, so one with no pause must have none.
        sweep_games.using(run_after=timezone.now() + pause if pause else None).enqueue(first_id)


def _sweep_will_reach(game_id: int) -> bool:
    """One that is running may have looked already, so it does not count."""
    waiting = backend.waiting_results(sweep_games.module_path)
    return any(sweep.args[0] <= game_id for sweep in waiting)


def _pause_between_searches() -> timedelta:
    """For the whole site, the sweep searches no more often than one address may ask to."""
    rate = limits.SOLVER_REQUESTS
    return timedelta(seconds=rate.seconds / rate.allowance if rate.allowance else 0)


@task(priority=Priority.SURVEY.value)
def survey_chunk(survey_id: int, done: int) -> None:
    """Take a survey on from `done` deals. A task that finds it anywhere else is a spare."""
    survey = Survey.objects.filter(pk=survey_id, state=Survey.State.RUNNING, done=done).first()
    if not survey:
        return
    findings = next(chunks(survey))
    # The queue is in the same database, so no kill can come between a chunk and its successor.
    with transaction.atomic():
        if survey.advance(findings, timezone.now()):
            queue_survey(survey)


def queue_survey(survey: Survey) -> None:
    if survey.state == Survey.State.RUNNING:
        survey_chunk.enqueue(survey.pk, survey.done)
