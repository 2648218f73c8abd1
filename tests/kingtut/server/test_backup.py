import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.player import Player
from tests.support.server import prepared, serve


def test_a_backup_of_a_busy_server_restores_over_a_ruined_database(tmp_path):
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

        assert "replaced is at" in server.manage("restore", backup).stdout
        server.start()
        assert player.stored_log(early) == "draw draw"
        assert player.stored_log(late, deal=3) == ""


def test_a_restore_can_be_undone(tmp_path):
    with serve(prepared(tmp_path)) as server:
        player, game = Player(server), uuid.uuid4()
        server.manage("backup", tmp_path / "empty.sqlite3")
        player.save(game, "draw")
        server.manage("restore", tmp_path / "empty.sqlite3")
        assert player.stored_log(game) == ""
        server.manage("restore", *(tmp_path / "backups").glob("replaced-*"))
        assert player.stored_log(game) == "draw"


@pytest.mark.parametrize(
    ("command", "contents", "reason"),
    [
        ("backup", b"precious", "already exists"),
        ("restore", b"precious" * 99, "not a database"),
        ("restore", b"", "not a King Tut database"),
    ],
)
def test_a_wrong_file_changes_nothing(server, tmp_path, command, contents, reason):
    player, game, file = Player(server), uuid.uuid4(), tmp_path / "file"
    player.save(game, "draw")
    file.write_bytes(contents)
    result = server.manage(command, file, check=False)
    assert result.returncode
    assert reason in result.stderr
    assert file.read_bytes() == contents
    assert player.stored_log(game) == "draw"
