"""One server on SQLite that cannot save. `test_cluster.py` has PostgreSQL's and Redis's outages."""

import sqlite3
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest
from django.conf import settings

from games.players import limits
from tests.support.needs import missing
from tests.support.player import Player
from tests.support.server import prepared, serve, wait_until

FILE = f"{settings.STATIC_URL}js/engine/cards.js"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It writes no bytecode, which Python would leave cut short while there is no room."""
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    with serve(prepared(tmp_path_factory.mktemp("data")), env=env) as running:
        yield running


def health_becomes(player, status):
    wait_until(lambda: player.get("/healthz").status == status, f"/healthz to say {status}")


@contextmanager
def no_room(server):
    """The server can write next to nothing but its log."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        missing("way to limit the files of another process")
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (server.log.stat().st_size + 2 * limits.KIB, hard))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


@pytest.mark.slow
def test_a_held_write_lock_is_an_outage_and_pages_can_still_be_read(server):
    player, game = Player(server), uuid.uuid4()
    player.save(game, "draw")
    database = sqlite3.connect(server.data_dir / "kingtut.sqlite3", timeout=20)
    with ThreadPoolExecutor() as pool, closing(database):
        with database:
            database.execute("UPDATE games_player SET seen_at = '2020-01-01 00:00:00'")
        database.execute("BEGIN IMMEDIATE")
        # A first visit of the day would be noted, if it could be.
        assert player.get("/").status == 200
        moves = [pool.submit(player.save, game, "draw draw") for _ in range(2)]
        health_becomes(player, 503)
        assert [player.get(path).status for path in (FILE, "/rules/")] == [200, 200]
        assert [move.result().status for move in moves] == [503, 503]
        assert server.output.count("the database keeps writes waiting") == 1
    health_becomes(player, 200)
    assert player.save(game, "draw draw draw").status == 200


@pytest.mark.slow
def test_a_full_disk_shows_before_any_move_is_refused(server):
    player, game = Player(server), uuid.uuid4()
    player.save(game, "draw")
    with no_room(server):
        health_becomes(player, 503)
    health_becomes(player, 200)
    with no_room(server):
        assert player.save(game, "draw draw").status == 503
        assert player.request("POST", "/stats/import/", bytes(limits.MIB)).status == 503
        assert player.get(FILE).status == 200
    assert player.save(game, "draw draw").status == 200
