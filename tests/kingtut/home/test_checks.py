import shutil
from contextlib import suppress
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games.analysis.queue import backend, tasks
from games.analysis.queue.worker import Worker
from games.models import Player
from kingtut.home import checks
from kingtut.home.errors import RecentError
from kingtut.server.backups import failures
from kingtut.server.backups.folder import Kind

pytestmark = pytest.mark.django_db
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has `backup`")

MOMENT = timedelta(seconds=1)


def worker(now):
    return checks.worker(backend.census(now), now)


def queue(now):
    return checks.queue(backend.census(now), now)


def test_a_worker_is_well_until_it_falls_silent():
    assert worker(timezone.now()).command == "kingtut worker"
    Worker().heartbeat(timezone.now())
    now = timezone.now()
    assert not worker(now).advice
    assert worker(now + checks.WORKER_SILENCE + MOMENT).advice


def test_a_worker_on_another_machine_is_known_by_its_lease():
    tasks.search_deal.enqueue(1)
    DBTaskResult.objects.get().claim("elsewhere")
    now = DBTaskResult.objects.get().started_at
    assert worker(now).summary == "Running 1 task."
    assert worker(now + backend.LEASE + MOMENT).advice


def test_the_queue_is_well_until_a_task_has_waited_long():
    now = timezone.now()
    assert queue(now) == checks.Check("Queue", "Nothing is waiting.")
    tasks.search_deal.enqueue(1)
    tasks.search_deal.using(run_after=now + timedelta(days=1)).enqueue(2)
    assert queue(now) == checks.Check("Queue", "1 task waiting.")
    late = queue(now + timedelta(minutes=90))
    assert (late.summary, bool(late.advice)) == ("1 task waiting, the oldest for 1\xa0hour.", True)


def test_a_task_that_was_put_off_has_waited_only_since_it_fell_due():
    now = timezone.now()
    tasks.search_deal.using(run_after=now - MOMENT).enqueue(1)
    DBTaskResult.objects.update(enqueued_at=now - timedelta(days=1))
    assert queue(now) == checks.Check("Queue", "1 task waiting.")


@pytest.mark.parametrize(("attempts", "wrong"), [(1, False), (backend.MAX_ATTEMPTS, True)])
def test_a_failed_task_matters_once_it_is_out_of_attempts(attempts, wrong):
    tasks.search_deal.enqueue(1)
    DBTaskResult.objects.update(status="FAILED", worker_ids=["a"] * attempts)
    assert bool(queue(timezone.now()).advice) == wrong


def test_a_task_that_kills_each_worker_is_logged_before_it_is_forgotten(caplog):
    tasks.search_deal.enqueue(1)
    now, workers = timezone.now(), ["a"] * backend.MAX_ATTEMPTS
    DBTaskResult.objects.update(status="RUNNING", started_at=now, worker_ids=workers)
    backend.retry_failed(now + backend.LEASE + MOMENT)
    assert "A task was given up. Its worker ended" in caplog.text


@on_sqlite
def test_a_backup_needs_the_admin_only_once_it_is_overdue():
    now = timezone.now()
    assert not checks.backup(now).advice
    call_command("backup", stdout=StringIO())
    assert checks.backup(now) == checks.Check("Backup", "The last was made under a minute ago.")
    assert not checks.backup(now + timedelta(hours=25)).advice
    assert checks.backup(now + timedelta(days=3)).advice


@on_sqlite
@pytest.mark.parametrize(("kind", "words"), [(Kind.DAILY, "The daily"), (Kind.MANUAL, "Your own")])
def test_a_failed_backup_needs_the_admin_whatever_others_succeed(kind, words):
    with suppress(OSError), failures.noted(kind):
        raise OSError
    with failures.noted(Kind.DAILY if kind is Kind.MANUAL else Kind.MANUAL):
        pass
    check = checks.backup(timezone.now())
    assert check.summary.startswith(f"{words} backup failed.")
    assert check.advice


@pytest.mark.skipif(connection.vendor == "sqlite", reason="It needs PostgreSQL")
def test_nothing_is_claimed_of_postgresqls_backups_or_its_disk():
    Player.objects.create()
    check = checks.backup(timezone.now())
    assert (check.known, check.advice, "pg_dump" in check.summary) == (False, "", True)
    assert "may not be PostgreSQL’s" in checks.disk().summary


def test_the_disk_is_wrong_without_room_to_spare(monkeypatch, tmp_path):
    monkeypatch.setattr(checks, "SPARE_BYTES", 0)
    assert not checks.disk().advice
    monkeypatch.setattr(checks, "SPARE_BYTES", shutil.disk_usage(tmp_path).total)
    assert checks.disk().advice.startswith("Make room in ")


def test_an_error_needs_the_admin_for_a_day():
    now = timezone.now()
    recent = [RecentError(now, 1, "It broke", "")]
    assert checks.errors(recent, now + timedelta(hours=23)).advice
    assert not checks.errors(recent, now + timedelta(hours=25)).advice
