import uuid
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone
from django_tasks_db.backend import DatabaseBackend
from django_tasks_db.models import DBTaskResult

from games.analysis.models import Survey
from games.analysis.queue import searches, tasks
from games.analysis.queue.backend import KEEP_FINISHED_FOR, LEASE, MAX_ATTEMPTS
from games.analysis.queue.worker import Worker
from games.analysis.storing import store_findings
from games.models import Deal, Game
from tests.games.analysis.making import PAR, WINNABLE, finding, proven, row, waiting, work

pytestmark = pytest.mark.usefixtures("empty")

MOMENT = timedelta(seconds=1)


@pytest.fixture
def save(client, django_capture_on_commit_callbacks):
    def post(number, log="draw", name=None):
        fields = {"rules": "king-tut", "deal": number, "log": log, "elapsed_ms": 1}
        with django_capture_on_commit_callbacks(execute=True):
            assert client.post(f"/games/{name or uuid.uuid4()}/", fields).status_code == 200

    return post


def test_a_played_deal_is_solved_in_the_background(save):
    name = uuid.uuid4()
    save(WINNABLE, "draw", name)
    save(WINNABLE, "draw draw", name)
    assert len(waiting()) == 1
    work()
    deal = Deal.objects.get()
    assert (deal.verdict, deal.par, deal.shelf) == ("winnable", PAR, "")
    assert deal.level in Deal.Level.values


def test_only_a_deal_that_lacks_its_par_is_queued(save):
    proven(1)
    row(2, verdict="unwinnable")
    without_par = proven(3, par=None)
    for number in (1, 2, 3):
        save(number)
    assert [task.args_kwargs["args"] for task in waiting()] == [[without_par.pk]]


def test_a_deal_waits_once_however_many_play_it(save):
    for _ in range(3):
        save(WINNABLE)
    assert len(waiting()) == 1


@pytest.fixture
def backlog(save, monkeypatch, settings):
    """Six played deals, with room for two. Searching the fourth always breaks down."""

    def examine(rules, deal, budget):
        if deal.number == 4:
            raise MemoryError
        return finding(deal.number)

    settings.RATE_LIMITS = {"solver-requests": 0}
    monkeypatch.setattr(searches, "MAX_PLAYED_DEALS", 2)
    monkeypatch.setattr(tasks, "examine", examine)
    for number in range(1, 7):
        save(number)


def test_a_backlog_of_played_deals_takes_turns_with_a_survey(backlog):
    tasks.queue_survey(Survey.objects.create())
    assert len(waiting()) == 4
    work(most=3)
    assert [task.task_name for task in waiting()] == ["survey_chunk", "sweep_games"]


def test_a_backlog_is_worked_off_past_a_search_that_fails(backlog):
    work()
    assert [deal.number for deal in Deal.objects.filter(verdict="unsolved")] == [4]
    assert waiting() == []


def test_a_broken_queue_never_fails_a_move(save, monkeypatch):
    def refuse(*args, **kwargs):
        raise OperationalError("database is locked")

    monkeypatch.setattr(DatabaseBackend, "enqueue", refuse)
    save(WINNABLE)
    assert Game.objects.get().log == "draw"


def test_the_solver_page_goes_before_every_backlog(client, admin_client, save):
    tasks.queue_survey(Survey.objects.create())
    save(1)
    save(WINNABLE)
    admin_client.get(f"/admin/games/deal/{proven(2).pk}/change/")
    client.get(f"/solver/king-tut/{WINNABLE}/")
    work(most=1)
    assert [deal.number for deal in Deal.objects.exclude(effort=None)] == [WINNABLE]
    assert waiting()[-1].task_name == "survey_chunk"


def claimed():
    task = waiting()[0]
    task.claim("a worker")
    return task


def test_a_dropped_task_runs_again_once_its_lease_is_over():
    tasks.search_deal.enqueue(row(WINNABLE).pk)
    started = claimed().started_at
    Worker().heartbeat(started + LEASE - MOMENT)
    assert waiting() == []
    Worker().heartbeat(started + LEASE + MOMENT)
    work()
    assert Deal.objects.get().par == PAR


def test_a_long_search_keeps_its_lease(monkeypatch):
    worker, later = Worker(), timezone.now() + 5 * LEASE
    requeued = []

    def examine(rules, deal, budget):
        worker.heartbeat(later)
        Worker().heartbeat(later + MOMENT)
        requeued.extend(waiting())
        return finding(deal.number)

    monkeypatch.setattr(tasks, "examine", examine)
    tasks.search_deal.enqueue(row(1).pk)
    work(worker=worker)
    assert (Deal.objects.get().verdict, requeued) == ("unwinnable", [])


def test_a_task_whose_result_could_not_be_stored_runs_again(monkeypatch):
    def refuse(*args):
        raise OperationalError("the database is away")

    monkeypatch.setattr(DBTaskResult, "set_successful", refuse)
    monkeypatch.setattr(DBTaskResult, "set_failed", refuse)
    worker = Worker()
    tasks.search_deal.enqueue(row(1, verdict="unwinnable").pk)
    with pytest.raises(OperationalError):
        work(worker=worker)
    worker.heartbeat(timezone.now() + 2 * LEASE)
    assert len(waiting()) == 1


@pytest.mark.parametrize("ending", ["killed", "raised"])
def test_a_task_that_never_succeeds_is_given_up(ending):
    tasks.search_deal.enqueue(row(1).pk)
    for _ in range(MAX_ATTEMPTS):
        task = claimed()
        if ending == "raised":
            task.set_failed(MemoryError())
        Worker().heartbeat(task.started_at + 2 * LEASE)
    assert DBTaskResult.objects.get().status == "FAILED"


def test_finished_tasks_are_forgotten_and_waiting_ones_are_not():
    for number in (1, 2):
        tasks.search_deal.enqueue(row(number).pk)
    work(most=1)
    Worker().heartbeat(timezone.now())
    assert DBTaskResult.objects.count() == 2
    Worker().heartbeat(timezone.now() + KEEP_FINISHED_FOR + MOMENT)
    assert DBTaskResult.objects.get().status == "READY"


def test_an_idle_worker_only_reads(django_assert_max_num_queries):
    with django_assert_max_num_queries(4) as queries:
        work()
        Worker().heartbeat(timezone.now())
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_weaker_finding_takes_nothing_away():
    proven(1, par=2, solution="draw draw", effort=9, shelf="daily", withdrawn=True, note="Mine")
    before = Deal.objects.values().get()
    store_findings([finding(1, "unknown")])
    store_findings([finding(1, "winnable", level="hard", careless=0, solution="draw draw draw")])
    assert Deal.objects.values().get() == before


def test_a_stronger_finding_replaces_a_weaker():
    store_findings([finding(1, "unknown")])
    store_findings([finding(1, "winnable", level="hard", careless=0, solution="draw draw")])
    store_findings([finding(1, "winnable", level="hard", careless=0, solution="draw", par=1)])
    assert Deal.objects.values_list("verdict", "par", "solution").get() == ("winnable", 1, "draw")
