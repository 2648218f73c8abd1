import os
import shutil
import signal
import sqlite3
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from django.conf import settings

from tests.support.player import Player
from tests.support.server import Server, alive, prepared, serve, wait_until


def worker_of(server, besides=None):
    def find():
        found = []
        for child in psutil.Process(server.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if child != besides and "worker" in child.cmdline():
                    found.append(child)
        return found

    return wait_until(find, "a task worker")[0]


def assert_stops_cleanly(server, sent):
    worker = worker_of(server)
    server.process.send_signal(sent)
    assert server.process.wait() == 0
    assert not alive(worker)


@pytest.mark.slow
def test_the_worker_logs_a_missing_column_as_a_bug(tmp_path):
    with closing(sqlite3.connect(prepared(tmp_path) / "kingtut.sqlite3")) as database:
        database.execute("ALTER TABLE django_tasks_database_dbtaskresult RENAME status TO mislaid")
    server = Server(tmp_path)
    try:
        server.start()
        wait_until(lambda: "no such column" in server.output, "the worker's complaint")
    finally:
        server.stop()
    assert "The task worker cannot use its queue\nTraceback" in server.output


@pytest.mark.slow
def test_a_dead_worker_is_replaced_until_the_server_is_stopped(tmp_path):
    with serve(prepared(tmp_path)) as server:
        assert f"{server.url}/" in server.output
        first = worker_of(server)
        first.kill()
        assert alive(worker_of(server, besides=first))
        assert_stops_cleanly(server, signal.SIGTERM)


def test_the_worker_ends_with_a_killed_server_and_has_no_input_to_read(tmp_path):
    with serve(prepared(tmp_path)) as server:
        worker = worker_of(server)
        if psutil.LINUX:
            assert Path(f"/proc/{worker.pid}/fd/0").samefile(os.devnull)
        server.process.kill()  # Nothing waits for it yet, so it stays as a zombie.
        wait_until(lambda: not alive(worker), "the worker to end")


def test_ctrl_c_stops_the_server_and_its_worker(tmp_path):
    with serve(prepared(tmp_path)) as server:
        assert_stops_cleanly(server, signal.SIGINT)


class DevelopmentServer(Server):
    def command_line(self):
        return [*self.command, "runserver", *self.args, str(self.port)]


@contextmanager
def runserver(folder, *args, **options):
    """Fails unless stopping the server ends every process that it started."""
    shutil.rmtree(prepared(folder) / "static")
    server = DevelopmentServer(folder, *args, **options)
    try:
        server.start()
        yield server
        started = psutil.Process(server.process.pid).children(recursive=True)
    finally:
        server.stop()
    wait_until(lambda: not any(map(alive, started)), "the server's processes to end")
    assert "Traceback" not in server.output, server.output


@pytest.mark.slow
def test_runserver_is_in_debug_and_serves_static_files_and_the_solver(tmp_path):
    with runserver(tmp_path, "--noreload") as server:
        player = Player(server)
        assert player.save(uuid.uuid4(), "draw").status == 200
        assert player.get(f"{settings.STATIC_URL}js/engine/cards.js").status == 200
        assert "DEBUG = True" in player.get("/nowhere/").text
        assert not (tmp_path / "static").exists()
        address = "/solver/king-tut/28/"
        wait_until(lambda: "Show the solution" in player.get(address).text, "the solution")


@pytest.mark.slow
def test_a_reload_replaces_runservers_worker(tmp_path):
    source = tmp_path / "edited.py"
    source.write_text("from kingtut.settings import *\n")
    env = {"DJANGO_SETTINGS_MODULE": "edited", "PYTHONPATH": str(tmp_path)}
    with runserver(tmp_path, env=env) as server:
        first = worker_of(server)

        def reloads():
            source.touch()  # Repeated, since an edit before the watcher's first look goes unseen.
            return "reloading" in server.output

        wait_until(reloads, "a reload")
        assert alive(worker_of(server, besides=first))
        assert not alive(first)
