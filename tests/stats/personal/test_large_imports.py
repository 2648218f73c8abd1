"""Imports on the task queue, which these tests run by hand."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games.analysis.models import Survey
from games.analysis.queue.backend import KEEP_FINISHED_FOR, LEASE, MAX_ATTEMPTS
from games.analysis.queue.tasks import queue_survey
from games.analysis.queue.worker import Worker
from games.models import Game, Player
from games.players import erasing
from stats.daily.models import Profile
from stats.personal.importing import merging, reading, steps
from stats.personal.models import Import, ImportBatch
from tests.games.analysis.making import waiting, work
from tests.stats.personal.files import GOOD, file_of, short_games, shown, statuses
from tests.support.lines import WIN
from tests.support.server import wait_until

pytestmark = pytest.mark.usefixtures("small_batches")

FILE = file_of(*short_games(5))
STEPS_TO_CHECK = 4
ALL_ADDED = "5 games were added."


def half_stored(browser):
    browser.upload(FILE)
    work(STEPS_TO_CHECK + 1)
    assert len(browser.games()) == 2


def test_progress_is_shown_step_by_step_and_the_result_until_it_is_dismissed(phone):
    assert phone.upload(FILE).url == "/stats/imports/"
    assert 'http-equiv="refresh"' in phone.get("/stats/imports/").text
    seen = shown(phone)
    while waiting():
        work(1)
        seen += shown(phone)
    assert [int(value) for _, value, _ in seen] == [0, 20, 40, 50, 50, 70, 90, 100]
    assert [count for _, _, count in seen[2:6:3]] == [
        "Checked 4 of 5 games.",
        "Imported 2 of 5 games.",
    ]
    for address in ("/stats/imports/", "/stats/", "/stats/import/"):
        assert shown(phone, address) == [(ALL_ADDED, "100", "")]
    assert 'http-equiv="refresh"' not in phone.get("/stats/imports/").text
    assert not ImportBatch.objects.exists()
    phone.post(f"/stats/imports/{Import.objects.get().pk}/remove/")
    assert (shown(phone), len(phone.games())) == ([], 5)


@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_an_export_comes_back_whole_with_its_profile(veteran, laptop, suffix):
    Profile(player=veteran.player, nickname="Zoë", off_board=True).save()
    laptop.upload(file_of(veteran.games()[0] | {"log": "hint Kh"}))
    laptop.upload(veteran.get(f"/stats/export.{suffix}").content)
    work()
    assert statuses(laptop) == [
        "3 games were added. 1 game was brought up to date. Your nickname is now Zoë. "
        "You are off the daily’s board, as you were before."
    ]
    assert laptop.games() == veteran.games()


def test_a_few_long_games_make_a_large_file(phone, monkeypatch):
    monkeypatch.setattr(reading, "BATCH_CHARACTERS", len(WIN.log))
    assert phone.upload(file_of(GOOD, GOOD)).url == "/stats/imports/"


@pytest.mark.parametrize("log", ["Kd", "\0", "\ud800", float("nan")], ids=ascii)
def test_a_fault_late_in_the_file_changes_nothing(phone, log):
    phone.upload(file_of(*short_games(4), GOOD | {"log": log}, nickname="Ay"))
    work()
    assert statuses(phone)[0].startswith("Nothing was imported. Game 5: Action 1")
    assert (phone.games(), Profile.of(phone.player).nickname) == ([], "")
    assert not ImportBatch.objects.exists()


def test_the_worker_writes_its_note_in_the_language_of_the_upload(phone):
    phone.post("/settings/", {"language": "de"})
    phone.upload(file_of(*short_games(4), GOOD | {"log": "Kd"}))
    work()
    assert "Aktion 1" in Import.objects.get().note


def test_a_fault_at_the_start_is_refused_at_once(phone):
    assert phone.upload(file_of(*[{}] * 5)).status_code == 400
    assert not Player.objects.exists()


def test_a_file_sent_twice_is_imported_once(phone):
    half_stored(phone)
    phone.upload(FILE)
    work()
    assert statuses(phone) == [ALL_ADDED]
    phone.upload(FILE)
    work()
    assert statuses(phone) == ["5 games were already here."]


def test_two_workers_on_one_step_count_each_game_once(phone):
    phone.upload(FILE)
    while copies := [*Import.objects.unfinished(), *Import.objects.unfinished()]:
        for job in copies:
            steps.take_step(job)
    assert statuses(phone) == [ALL_ADDED]


def test_a_step_that_fails_in_mid_batch_carries_on_from_there(phone, monkeypatch):
    merge_game, calls = merging.merge_game, iter(range(99))

    def fail_once(*args):
        change = merge_game(*args)
        if next(calls) == 3:
            raise OperationalError("the database is away")
        return change

    monkeypatch.setattr(merging, "merge_game", fail_once)
    phone.upload(FILE)
    work()
    assert len(phone.games()) == 3
    Worker().heartbeat(timezone.now())
    work()
    assert statuses(phone) == [ALL_ADDED]


def test_with_no_worker_the_page_says_so(phone):
    phone.upload(FILE)
    assert "waiting its turn" in statuses(phone)[0]
    Import.objects.update(moved_at=timezone.now() - timedelta(minutes=1))
    assert "not working on this import just now" in statuses(phone)[0]
    work(1)
    assert "Checking" in statuses(phone)[0]


def test_an_import_that_the_queue_gives_up_says_so_and_can_be_finished(phone):
    half_stored(phone)
    for _ in range(MAX_ATTEMPTS):
        waiting()[0].claim("a worker that dies")
        Worker().heartbeat(timezone.now() + 2 * LEASE)
    assert "Import the file again to finish it" in statuses(phone)[0]
    Worker().heartbeat(timezone.now() + 2 * KEEP_FINISHED_FOR)
    assert not DBTaskResult.objects.exists()
    assert "Import the file again to finish it" in statuses(phone)[0]
    phone.upload(FILE)
    work()
    assert statuses(phone) == [ALL_ADDED]


def test_imports_take_turns_after_the_solver_and_before_a_survey(phone, laptop):
    queue_survey(Survey.objects.create())
    phone.upload(FILE)
    laptop.upload(FILE)
    work(2)
    assert list(Import.objects.values_list("checked", flat=True)) == [2, 2]
    phone.get("/solver/king-tut/2000000001/")
    order = ["search_deal", "import_step", "import_step", "survey_chunk"]
    assert [task.task_name for task in waiting()] == order


def test_an_import_follows_its_player_through_a_link(phone, laptop):
    code = laptop.show_code()
    half_stored(phone)
    read_before_the_link = Import.objects.get()
    phone.enter(code)
    steps.take_step(read_before_the_link)
    work()
    assert (statuses(laptop), len(laptop.games())) == ([ALL_ADDED], 5)


@pytest.mark.parametrize("how", ["erase", "prune"])
def test_an_import_goes_with_its_player(phone, how):
    half_stored(phone)
    read_before = Import.objects.get()
    if how == "erase":
        phone.post("/stats/erase/")
    else:
        Player.objects.update(seen_at=timezone.now() - timedelta(days=800))
        call_command("prune")
    steps.take_step(read_before)
    work()
    assert [model.objects.count() for model in (Import, ImportBatch, Game)] == [0, 0, 0]
    assert not DBTaskResult.objects.exclude(status="SUCCESSFUL").exists()


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


@pytest.mark.django_db(transaction=True)
def test_an_erasure_waits_for_the_game_that_is_being_stored(phone, monkeypatch):
    half_stored(phone)
    player, merge_game, erasures = phone.player, merging.merge_game, []

    def erase():
        try:
            erasing.erase(player, timezone.now())
        finally:
            connection.close()

    def merge_beside_an_erasure(*args):
        if not erasures:
            erasures.append(pool.submit(erase))
            if connection.vendor == "postgresql":
                wait_until(someone_waits_for_a_lock, "the erasure to wait")
        return merge_game(*args)

    monkeypatch.setattr(merging, "merge_game", merge_beside_an_erasure)
    with ThreadPoolExecutor() as pool:
        steps.take_step(Import.objects.get())
    erasures[0].result()
    assert [model.objects.count() for model in (Player, Import, Game)] == [0, 0, 0]


def test_pruning_takes_an_import_that_has_not_moved_for_a_month(phone, laptop):
    phone.upload(FILE)
    Import.objects.update(moved_at=timezone.now() - timedelta(days=31))
    laptop.upload(FILE)
    call_command("prune")
    assert (len(shown(phone)), len(shown(laptop))) == (0, 1)


def test_only_its_player_sees_an_import_or_stops_it(phone, laptop):
    half_stored(phone)
    address = f"/stats/imports/{Import.objects.get().pk}/remove/"
    laptop.post(address)
    laptop.win()
    laptop.post(address)
    assert (len(shown(laptop)), len(shown(phone))) == (0, 1)
    assert "imported so far are kept" in phone.post(address, follow=True).text
    work()
    assert len(phone.games()) == 2
    assert not ImportBatch.objects.exists()


def test_a_stop_that_comes_too_late_keeps_the_result(phone):
    half_stored(phone)
    work()
    phone.post(f"/stats/imports/{Import.objects.get().pk}/remove/", {"stop": "1"})
    assert len(shown(phone)) == 1
