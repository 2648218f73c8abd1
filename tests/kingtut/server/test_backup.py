import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path

import psutil
import pytest
from django.core.management import CommandError, call_command

from kingtut.server.backups import copying, failures
from kingtut.server.backups.folder import Kind
from tests.support.databases import FROM_THE_FUTURE, damage, query, released
from tests.support.disks import full_disk
from tests.support.player import Player
from tests.support.server import Server, alive, prepared, serve, wait_until

COUNT_GAMES = "SELECT count(*) FROM games_game"


@pytest.fixture
def run(monkeypatch, settings):
    """Runs a command in this process, on a data folder, and returns what it printed."""

    def on_data_in(folder, *args):
        settings.DATA_DIR = folder
        monkeypatch.setattr(copying, "live_file", lambda: folder / "kingtut.sqlite3")
        call_command(*args, stdout=(printed := StringIO()))
        return printed.getvalue()

    return on_data_in


@pytest.fixture
def live(tmp_path):
    """The database of a site that is stopped."""
    return released(tmp_path / "kingtut.sqlite3")


@pytest.mark.slow
def test_a_backup_of_a_busy_server_restores_over_a_ruined_database(tmp_path, run):
    with serve(prepared(tmp_path)) as server, ThreadPoolExecutor() as pool:
        player, early, late = Player(server), uuid.uuid4(), uuid.uuid4()
        player.save(early, "draw draw")
        backing_up = pool.submit(server.manage, "backup")
        while not backing_up.done():
            assert player.save(uuid.uuid4(), "draw", deal=2).status == 200
        backup = Path(backing_up.result().stdout.strip())
        player.save(late, "draw", deal=3)
        started = psutil.Process(server.process.pid).children()
        server.kill()  # This leaves a write-ahead log, which must not leak into the restored file.
        wait_until(lambda: not any(map(alive, started)), "the worker to end")
        (tmp_path / "kingtut.sqlite3").write_bytes(b"ruined" * 9999)

        assert "replaced is at" in run(tmp_path, "restore", backup)
        server.start()
        assert player.stored_log(early) == "draw draw"
        assert player.stored_log(late, deal=3) == ""


def test_a_restore_can_be_undone(live, run, tmp_path):
    games = query(live, COUNT_GAMES)
    run(tmp_path, "backup", tmp_path / "before.sqlite3")
    query(live, "DELETE FROM games_game")
    run(tmp_path, "restore", tmp_path / "before.sqlite3")
    assert query(live, COUNT_GAMES) == games != [(0,)]
    run(tmp_path, "restore", *(tmp_path / "backups").glob("replaced-*"))
    assert query(live, COUNT_GAMES) == [(0,)]


def test_a_backup_restores_on_a_new_machine(live, run, tmp_path):
    (new := tmp_path / "new").mkdir()
    assert "replaced" not in run(new, "restore", live)
    assert query(new / "kingtut.sqlite3", COUNT_GAMES) == query(live, COUNT_GAMES)


@pytest.mark.parametrize(
    ("command", "contents", "reason"),
    [
        ("backup", b"precious", "already exists"),
        ("restore", b"precious" * 99, "not a database"),
        ("restore", b"", "not a King Tut database"),
    ],
)
def test_a_wrong_file_changes_nothing(live, run, tmp_path, command, contents, reason):
    before, file = live.read_bytes(), tmp_path / "file"
    file.write_bytes(contents)
    with pytest.raises(CommandError, match=reason):
        run(tmp_path, command, file)
    assert (file.read_bytes(), live.read_bytes()) == (contents, before)


@pytest.mark.parametrize("part", ["games_game", "games_player_seen_at_%"])
def test_a_backup_of_a_damaged_table_or_index_fails_and_leaves_nothing(live, run, tmp_path, part):
    damage(live, part)
    with pytest.raises(CommandError, match="it is damaged"):
        run(tmp_path, "backup")
    assert list((tmp_path / "backups").iterdir()) == []


def test_a_full_disk_leaves_no_backup_and_the_old_database(live, run, tmp_path):
    backup = released(tmp_path / "backup.sqlite3")
    live.write_bytes(b"ruined" * 9999)
    with pytest.raises(CommandError, match="Cannot restore"), full_disk():
        run(tmp_path, "restore", backup)
    assert live.read_bytes() == b"ruined" * 9999
    run(tmp_path, "restore", backup)
    with pytest.raises(CommandError, match="Cannot copy"), full_disk():
        run(tmp_path, "backup", tmp_path / "new.sqlite3")
    assert not (tmp_path / "new.sqlite3").exists()


def test_a_later_releases_database_is_not_restored(live, run, tmp_path):
    before, later = live.read_bytes(), released(tmp_path / "later.sqlite3")
    query(later, FROM_THE_FUTURE)
    with pytest.raises(CommandError, match=r"later release .* games\.9999_future"):
        run(tmp_path, "restore", later)
    assert live.read_bytes() == before


def test_nothing_is_restored_under_a_server(server, live, run):
    player, game = Player(server), uuid.uuid4()
    player.save(game, "draw")
    with pytest.raises(CommandError, match="Stop it first"):
        run(server.data_dir, "restore", live)
    assert player.save(game, "draw draw").status == 200


def test_nothing_is_restored_under_a_worker_even_over_a_ruined_database(run, tmp_path):
    site, backup = Server(tmp_path), released(tmp_path / "backup.sqlite3")
    command = [*site.command, "worker"]
    with subprocess.Popen(command, env=site.env, stderr=subprocess.PIPE) as worker:
        try:
            assert b"is waiting" in worker.stderr.readline()  # For its tables.
            (tmp_path / "kingtut.sqlite3").write_bytes(b"ruined" * 9999)
            with pytest.raises(CommandError, match="Stop it first"):
                run(tmp_path, "restore", backup)
        finally:
            worker.kill()
    assert "Restored" in run(tmp_path, "restore", backup)


def test_a_failed_backup_is_remembered_until_one_succeeds(run, live, tmp_path):
    with pytest.raises(CommandError, match="no folder"):
        run(tmp_path, "backup", f"{tmp_path}/nightly/")
    assert (failures.latest_failed(Kind.MANUAL), (tmp_path / "nightly").exists()) == (True, False)
    run(tmp_path, "backup")
    assert not failures.latest_failed(Kind.MANUAL)
