from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.analysis import models, surveying
from games.analysis.management.commands import survey as command
from games.analysis.models import Survey
from games.analysis.queue import tasks
from games.engine import KING_TUT, Position
from games.models import Deal
from games.solver import solve
from tests.games.analysis.making import finding, proven, waiting, words, work

pytestmark = pytest.mark.usefixtures("empty")

ADD = "/admin/review/survey/add/"


@pytest.fixture(autouse=True)
def _small_chunks(monkeypatch):
    monkeypatch.setattr(surveying, "CHUNK_DEALS", 4)
    monkeypatch.setattr(surveying, "CHUNK_SECONDS", 3600)


def start(admin_client, **fields):
    return admin_client.post(
        ADD, {"rules": "king-tut", "first": 1, "last": 10, "par": "on"} | fields
    )


def assert_whole():
    survey, deals = Survey.objects.get(), Deal.objects.order_by("number")
    assert (survey.state, survey.done) == ("finished", 10)
    assert [deal.number for deal in deals] == list(range(1, 11))
    truth = [solve(Position.opening(KING_TUT, deal.engine_deal)).verdict for deal in deals]
    assert [deal.verdict for deal in deals] == truth
    assert survey.winnable == truth.count("winnable") < 10


def run(*args):
    call_command("survey", *args, stdout=(out := StringIO()))
    return out.getvalue()


def test_a_survey_runs_in_chunks_and_shelves_nothing(admin_client):
    page = start(admin_client).url
    work(most=1)
    assert "Running: 4 of 10 deals" in words(admin_client.get(page))
    work()
    assert_whole()
    assert "Finished: 10 of 10 deals" in words(admin_client.get(page))
    assert Deal.objects.get(number=1).par == 40
    assert not Deal.objects.pool().exists()


def test_a_chunk_ends_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(surveying, "CHUNK_SECONDS", 0)
    assert [len(chunk) for chunk in surveying.chunks(Survey(first=1, last=2))] == [1, 1]


def test_cancelling_and_resuming_loses_and_doubles_nothing(admin_client):
    page = start(admin_client).url
    work(most=1)
    admin_client.post(page, {"_cancel": ""})
    work()
    assert "Cancelled: 4 of 10 deals" in words(admin_client.get(page))
    for _ in range(2):
        admin_client.post(page, {"_resume": ""})
    work(most=2)
    assert len(waiting()) == 1
    work()
    assert_whole()
    admin_client.post(page, {"_cancel": ""})
    assert Survey.objects.get().state == "finished"


def test_the_history_holds_what_was_done_from_the_list_or_the_page(admin_client):
    page = start(admin_client).url
    chosen = {"_selected_action": Survey.objects.get().pk}
    for action in ("cancel", "resume"):
        admin_client.post("/admin/review/survey/", chosen | {"action": action})
        admin_client.post(page, {"_cancel": ""})
    history = [entry.get_change_message() for entry in LogEntry.objects.order_by("pk")]
    assert history == ["Added.", "Cancelled.", "Resumed.", "Cancelled."]


def test_of_two_workers_with_one_chunk_only_the_first_counts():
    first = Survey.objects.create(first=1, last=10)
    second = Survey.objects.get()
    assert first.advance([finding(1)], timezone.now())
    assert not second.advance([finding(1), finding(2)], timezone.now())
    assert (Survey.objects.get().done, Deal.objects.count()) == (1, 1)


@pytest.mark.parametrize(("module", "name"), [(models, "store_findings"), (tasks, "queue_survey")])
def test_a_chunk_is_stored_whole_or_not_at_all(monkeypatch, module, name):
    survey = Survey.objects.create(first=1, last=10)
    monkeypatch.setattr(module, name, lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tasks.survey_chunk.call(survey.pk, 0)
    assert (Survey.objects.get().done, Deal.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"first": 11}, "cannot come before the first"),
        ({"first": 0}, "greater than or equal to 1"),
        ({"first": ""}, "This field is required"),
        ({"first": 2**31 - 1, "last": 2**31}, "less than or equal to 2147483647"),
        ({"last": 1_000_001}, "at most 1,000,000 deals"),
    ],
)
def test_a_bad_range_is_explained(admin_client, fields, problem):
    assert problem in words(start(admin_client, **fields))
    assert not Survey.objects.exists()


def test_a_quiet_survey_says_so(admin_client):
    survey = Survey.objects.create(advanced_at=timezone.now() - timedelta(hours=1))
    assert "Stalled" in words(admin_client.get(f"/admin/review/survey/{survey.pk}/change/"))


def test_a_viewer_cannot_start_or_cancel(staff_with):
    client, survey = staff_with("view_survey"), Survey.objects.create()
    page = f"/admin/review/survey/{survey.pk}/change/"
    assert "_cancel" not in words(client.get(page))
    assert client.post(page, {"_cancel": ""}).status_code == start(client).status_code == 403


def test_the_command_surveys_and_leaves_shelves_alone():
    proven(1, shelf="daily")
    assert "deals 1 to 10: 9 winnable, 1 unwinnable, 0 unknown" in run("--deal", "1-10", "--no-par")
    assert_whole()
    assert Deal.objects.values_list("shelf", "par").get(number=1) == ("daily", 40)
    assert Deal.objects.get(number=2).par is None


def test_the_command_resumes_after_ctrl_c(monkeypatch):
    def interrupted(survey, jobs):
        yield next(surveying.chunks(survey))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(command, "chunks", interrupted)
        with pytest.raises(CommandError, match="The same command resumes"):
            run("--deal", "1-10")
    assert "Resuming after 4 of 10 deals" in run("--deal", "1-10")
    assert_whole()


def test_the_command_stops_when_the_admin_cancels(monkeypatch):
    def cancelled(survey, jobs):
        Survey.objects.cancel()
        return surveying.chunks(survey)

    monkeypatch.setattr(command, "chunks", cancelled)
    with pytest.raises(CommandError, match="cancelled in the admin"):
        run("--deal", "1-10")
    assert not Deal.objects.exists()


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        (["--deal", "9-1"], "rising range"),
        (["--deal", "1-2000000"], "at most 1,000,000"),
        (["--deal", "1", "--rules", "golf"], "not a rule set"),
    ],
)
def test_the_command_explains_bad_options(args, problem):
    with pytest.raises(CommandError, match=problem):
        run(*args)
