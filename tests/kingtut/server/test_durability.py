"""What reaches the disk, and when: commits, checkpoints and backups."""

import re
import sqlite3
import uuid
from contextlib import closing

import pytest

from kingtut import environment
from kingtut.server import checkpoints
from tests.support.databases import query, released
from tests.support.needs import program
from tests.support.player import Player
from tests.support.server import KINGTUT, Server, prepared, serve, wait_until

FILL = f"INSERT INTO filler VALUES (zeroblob({2 * environment.SQLITE_LOG_BYTES}))"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "kingtut.sqlite3"


@pytest.fixture
def writer(file):
    """A connection with the site's own settings, and nothing to checkpoint for it."""
    options = environment.database("UNSET", file)["OPTIONS"]
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(f"{options['init_command']}; CREATE TABLE filler (bytes)")
        yield database


def traced(trace, calls):
    return [program("strace"), "-DDfy", "--seccomp-bpf", "-o", str(trace), "-e", calls, *KINGTUT]


@pytest.mark.slow
def test_each_move_is_synced_before_it_is_acknowledged(tmp_path):
    trace = tmp_path / "trace"
    command = traced(trace, "fsync,fdatasync,write,writev,sendto")
    with serve(prepared(tmp_path), command=command) as server:
        player, game = Player(server), uuid.uuid4()
        assert player.get("/nowhere/").status == 404  # Marks the start in the trace.
        for draws in range(1, 6):
            assert player.save(game, " ".join(["draw"] * draws)).status == 200
    events = re.findall(r"sync\(\d+<\S+-wal>|HTTP/1.1 200", trace.read_text().split("1.1 404")[1])
    order = "".join("A" if event.startswith("HTTP") else "s" for event in events)
    assert re.fullmatch("s*A(s+A){5}s*", order)  # The first answer is the page, with its cookies.


@pytest.mark.slow
def test_a_backup_is_synced_then_named_and_then_its_name_is_synced(tmp_path, file):
    released(file)
    trace = tmp_path / "trace"
    Server(tmp_path, command=traced(trace, "fsync,fdatasync,/^rename")).manage("backup")
    steps = r"(?s)sync\(\d+<\S+/draft>.*rename\w*\(.*/draft.*sync\(\d+<\S+/backups>"
    assert re.search(steps, trace.read_text())


def test_no_commit_checkpoints_and_ours_lets_the_log_shrink(writer, file):
    writer.execute(FILL)
    assert file.stat().st_size < environment.SQLITE_LOG_BYTES
    assert checkpoints.checkpoint(file)
    writer.execute("INSERT INTO filler VALUES (1)")
    assert file.with_name(f"{file.name}-wal").stat().st_size <= environment.SQLITE_LOG_BYTES


def test_nobody_can_write_during_a_checkpoint_but_anybody_can_read(writer, file, monkeypatch):
    writer.execute("PRAGMA busy_timeout=0")
    connect, seen = sqlite3.connect, []

    def meddle(statement):
        if "wal_checkpoint" in statement:
            seen.append(writer.execute("SELECT count(*) FROM filler").fetchone())
            try:
                writer.execute("INSERT INTO filler VALUES (1)")
            except sqlite3.OperationalError as error:
                seen.append(str(error))

    def watched(address, **options):
        database = connect(address, **options)
        # The test database has a checkpointing thread of its own.
        if address.startswith(file.as_uri()):
            database.set_trace_callback(meddle)
        return database

    monkeypatch.setattr(sqlite3, "connect", watched)
    assert checkpoints.checkpoint(file)
    assert seen == [(0,), "database is locked"]


def test_a_checkpoint_does_not_wait_for_a_long_read(writer, file):
    with closing(sqlite3.connect(file)) as reader:
        reader.executescript("BEGIN; SELECT * FROM filler")
        writer.execute(FILL)
        assert not checkpoints.checkpoint(file)
    assert checkpoints.checkpoint(file)


def test_a_server_keeps_its_log_short(server):
    file = server.data_dir / "kingtut.sqlite3"
    log = file.with_name(f"{file.name}-wal")
    with closing(sqlite3.connect(file, isolation_level=None, timeout=20)) as database:
        database.executescript(
            f"PRAGMA wal_autocheckpoint=0; CREATE TABLE filler (bytes); {FILL}; DROP TABLE filler"
        )
    assert log.stat().st_size > environment.SQLITE_LOG_BYTES
    player = Player(server)

    def short_after_a_move():
        assert player.save(uuid.uuid4(), "draw").status == 200
        return log.stat().st_size <= environment.SQLITE_LOG_BYTES

    wait_until(short_after_a_move, "a checkpoint")
    assert query(file, "PRAGMA integrity_check") == [("ok",)]


def test_what_is_deleted_is_not_left_in_the_file(writer, file):
    writer.execute("INSERT INTO filler VALUES (?)", ["Nefertiti" * 999])
    writer.execute("DELETE FROM filler")
    writer.close()
    assert b"Nefertiti" not in file.read_bytes()
