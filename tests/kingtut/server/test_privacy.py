import os
import sys
import uuid

import pytest

from tests.support.databases import released
from tests.support.player import Player
from tests.support.server import Server, prepared, serve, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    paths = [folder, *folder.rglob("*")]
    return {str(path.relative_to(folder)) for path in paths if path.lstat().st_mode & 0o077}


def opened_up(folder):
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o755 if path.is_dir() else 0o644)
    return folder


@pytest.mark.slow
def test_a_site_in_a_public_folder_keeps_its_old_and_new_files_private(tmp_path):
    (prepared(tmp_path) / "errors").mkdir()
    for name in ("errors/0123.json", "last-backup"):
        (tmp_path / name).touch()
    (tmp_path / "worker-heartbeat").unlink(missing_ok=True)
    with serve(opened_up(tmp_path)) as server:
        Player(server).save(uuid.uuid4(), "draw")
        server.manage("backup")
        wait_until((tmp_path / "worker-heartbeat").exists, "the worker")
        assert (tmp_path / "kingtut.sqlite3-wal").exists()
        assert open_to_others(tmp_path) == {".", server.log.name}


def test_any_command_protects_a_database_elsewhere_and_nothing_of_the_hosts(tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "backups").mkdir()
    hosts_own = {"notes.txt", "data/notes.txt", "data/backups/notes.txt"}
    for name in [*hosts_own, "data/backups/replaced-kingtut-20260101-000000-000000.sqlite3"]:
        (tmp_path / name).touch()
    database = released(tmp_path / "site.db")
    opened_up(tmp_path)
    (data / "last-backup").symlink_to(tmp_path / "notes.txt")
    Server(data, env={"DATABASE_URL": f"sqlite:///{database}"}).manage("clearsessions")
    assert open_to_others(tmp_path) == hosts_own | {".", "data", "data/backups", "data/last-backup"}
