"""A real server, its worker and its sockets."""

import csv
import re
import sqlite3
import subprocess
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.player import Player
from tests.support.server import PATIENCE, prepared, serve, wait_until

FIRST = 50_000_001  # Far from the catalogue.
DEALS = 1200


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(prepared(tmp_path_factory.mktemp("review"))) as running:
        yield running


@pytest.fixture(scope="module")
def admin(server):
    player = Player(server)
    player.log_in_as_admin()
    return player


def start(admin, first, deals):
    fields = {"rules": "king-tut", "first": first, "last": first + deals - 1}
    return re.findall(r"\d+", admin.post("/admin/review/survey/add/", fields).headers["Location"])[
        0
    ]


def watch(player, survey):
    address = f"ws://127.0.0.1:{player.server.port}/admin/review/survey/{survey}/progress/"
    cookie = {"Cookie": player.credentials["Cookie"]}
    return connect(address, additional_headers=cookie, proxy=None, open_timeout=PATIENCE)


def stored(server, query):
    with closing(sqlite3.connect(server.data_dir / "kingtut.sqlite3", timeout=PATIENCE)) as db:
        return db.execute(query).fetchone()[0]


def test_a_killed_survey_is_finished_by_two_workers_with_each_deal_once(server, admin):
    survey = start(admin, FIRST, DEALS)
    done = f"SELECT done FROM review_survey WHERE id = {survey}"
    running = "SELECT count(*) FROM django_tasks_database_dbtaskresult WHERE status = 'RUNNING'"
    wait_until(lambda: stored(server, done) and stored(server, running), "a second chunk")
    for worker in psutil.Process(server.process.pid).children():
        worker.kill()
    server.kill()
    assert stored(server, done) < DEALS

    server.start()
    with subprocess.Popen([*server.command, "worker"], env=server.env) as second:
        try:
            with watch(admin, survey) as socket:
                messages = [socket.recv(PATIENCE)]
                while "Finished" not in messages[-1]:
                    messages.append(socket.recv(PATIENCE))
        finally:
            second.terminate()
    counts = [int(re.findall(r'<progress.* value="(\d+)"', message)[0]) for message in messages]
    assert counts == sorted(counts)
    assert counts[-1] == DEALS

    sheet = admin.get(f"/admin/games/deal/export.csv?q={FIRST}-{2 * FIRST}").text
    rows = list(csv.DictReader(sheet.splitlines()))
    assert [int(row["deal"]) for row in rows] == list(range(FIRST, FIRST + DEALS))
    wins = sum(row["verdict"] == "winnable" for row in rows)
    assert f"<dt>Winnable</dt><dd>{wins}</dd>" in messages[-1]


def test_progress_is_for_staff_only(server, admin):
    with pytest.raises(InvalidStatus, match="403"):
        watch(Player(server), start(admin, 1, 1))


def test_a_player_is_answered_during_a_survey_and_the_web_process_stays_light(server, admin):
    survey, player = start(admin, 3 * FIRST, 1_000_000), Player(server)
    wait_until(lambda: "It can be won" in player.get("/solver/king-tut/28/").text, "the answer")
    page = f"/admin/review/survey/{survey}/change/"
    admin.post(page, {"_cancel": ""})
    assert "Cancelled" in admin.get(page).text
    assert admin.get("/admin/games/deal/overview/").status == 200
    web = psutil.Process(server.process.pid)
    if hasattr(web, "memory_maps"):  # macOS has none.
        assert not any("llvmlite" in part.path for part in web.memory_maps())
