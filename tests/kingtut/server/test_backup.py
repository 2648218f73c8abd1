import uuid
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from kingtut.server import backups
from tests.support.player import Player
from tests.support.server import prepared, serve


@pytest.fixture
def run(monkeypatch, settings):
    """Runs a command in this process, on a server's data, and returns what it printed."""

    def on_data_of(server, *args):
        settings.DATA_DIR = server.data_dir
        monkeypatch.setattr(backups, "live_file", lambda: server.data_dir / "kingtut.sqlite3")
        call_command(*args, stdout=(printed := StringIO()))
        return printed.getvalue()

    return on_data_of


def test_a_backup_of_a_busy_server_restores_over_a_ruined_database(tmp_path, run):
    with serve(prepared(tmp_path)) as server, ThreadPoolExecutor() as pool:
        player, early, late = Player(server), uuid.uuid4(), uuid.uuid4()
        player.save(early, "draw draw")
        copying = pool.submit(server.manage, "backup")
        while not copying.done():
            assert player.save(uuid.uuid4(), "draw", deal=2).status == 200
        backup = Path(copying.result().stdout.strip())
        player.save(late, "draw", deal=3)
        server.kill()  # This leaves a write-ahead log, which must not leak into the restored file.
        (tmp_path / "kingtut.sqlite3").write_bytes(b"ruined" * 9999)

        assert "replaced is at" in run(server, "restore", backup)
        server.start()
        assert player.stored_log(early) == "draw draw"
        assert player.stored_log(late, deal=3) == ""


def test_a_restore_can_be_undone(server, run, tmp_path):
    player, game = Player(server), uuid.uuid4()
    run(server, "backup", tmp_path / "before.sqlite3")
    player.save(game, "draw")
    run(server, "restore", tmp_path / "before.sqlite3")
    assert player.stored_log(game) == ""
    run(server, "restore", *(server.data_dir / "backups").glob("replaced-*"))
    assert player.stored_log(game) == "draw"


@pytest.mark.parametrize(
    ("command", "contents", "reason"),
    [
        ("backup", b"precious", "already exists"),
        ("restore", b"precious" * 99, "not a database"),
        ("restore", b"", "not a King Tut database"),
    ],
)
def test_a_wrong_file_changes_nothing(server, run, tmp_path, command, contents, reason):
    player, game, file = Player(server), uuid.uuid4(), tmp_path / "file"
    player.save(game, "draw")
    file.write_bytes(contents)
    with pytest.raises(CommandError, match=reason):
        run(server, command, file)
    assert file.read_bytes() == contents
    assert player.stored_log(game) == "draw"
