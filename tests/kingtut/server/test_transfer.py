"""A site moves from SQLite to PostgreSQL by the steps in docs/hosting.md."""

import json
import shutil
import tempfile
import uuid
from datetime import UTC, date, datetime
from hashlib import sha256
from pathlib import Path

import psycopg
import pytest
from django.core.management import CommandError, call_command

from tests.support.databases import FROM_THE_FUTURE, query, released
from tests.support.player import Player
from tests.support.server import Server, prepared, serve
from tests.support.services import postgres

ADMIN = """
from django.contrib.auth.models import Group, Permission, User
from games.analysis.queue.tasks import search_deal
group = Group.objects.create(name="Editors")
group.permissions.add(Permission.objects.last())
User.objects.create(username="Néfertiti 🐈").groups.add(group)
search_deal.enqueue(1)
"""


@pytest.fixture(scope="module")
def cluster():
    with tempfile.TemporaryDirectory() as folder:
        service = postgres(folder, durable=False)
        service.start()
        yield service.url
        service.stop()


@pytest.fixture
def empty(cluster):
    """The settings that name an empty PostgreSQL database."""
    name = f"site_{uuid.uuid4().hex}"
    with psycopg.connect(cluster, autocommit=True) as database:
        database.execute(f"CREATE DATABASE {name}")
    return {"DATABASE_URL": f"{cluster.rpartition('/')[0]}/{name}"}


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A database of release 1.0.0, brought up to date, with an admin and a waiting task."""
    folder = tmp_path_factory.mktemp("upgraded")
    file = released(folder / "kingtut.sqlite3")
    migrate = "from django.core.management import call_command; call_command('migrate')"
    Server(folder).manage("shell", "--command", migrate + ADMIN)
    return file


def refusal(site, *args):
    result = site.manage(*args, check=False)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def comparable(stored, arrived):
    """What SQLite stores, as the type that PostgreSQL gives back."""
    if stored is None or type(stored) is type(arrived):
        return stored
    if isinstance(arrived, datetime):
        return datetime.fromisoformat(stored).replace(tzinfo=UTC)
    parse = {date: date.fromisoformat, uuid.UUID: uuid.UUID, bool: bool}
    return parse.get(type(arrived), json.loads)(stored)


def assert_same_rows(file, url):
    """Goes by the file's own tables, so one that a migration adds is compared too."""
    ours = "type = 'table' AND name NOT IN ('sqlite_sequence', 'django_migrations')"
    with psycopg.connect(url) as database:
        for (table,) in query(file, f"SELECT name FROM sqlite_master WHERE {ours}"):
            columns = query(file, "SELECT name FROM pragma_table_info(?) ORDER BY pk DESC", table)
            names = ", ".join(f'"{name}"' for (name,) in columns)
            select = f"SELECT {names} FROM {table} ORDER BY 1"
            for old, new in zip(query(file, select), database.execute(select), strict=True):
                assert tuple(map(comparable, old, new)) == new, table


@pytest.mark.slow
def test_every_row_arrives_and_the_site_goes_on(tmp_path, upgraded, empty):
    for part in list(prepared(tmp_path).glob("kingtut.sqlite3*")):
        part.unlink()
    file = shutil.copy(upgraded, tmp_path / "kingtut.sqlite3")
    key = "a" * 64
    query(
        file, "UPDATE games_playerkey SET digest = ? WHERE id = 1", sha256(key.encode()).hexdigest()
    )
    before = file.read_bytes()
    site = Server(tmp_path, env=empty)
    assert "kingtut transfer" in refusal(site, "serve", "--port", 0)

    site.manage("transfer")

    assert file.read_bytes() == before
    assert_same_rows(file, empty["DATABASE_URL"])
    with serve(tmp_path, env=empty) as server:
        regular = Player(server)
        regular.cookies["kingtut_player"] = key
        assert json.loads(regular.get("/stats/export.json").text)["games"]
        assert Player(server).save(uuid.uuid4(), "draw", deal=50_000_001).status == 200


def test_a_moved_site_is_refused_in_one_line_that_names_the_way_back(tmp_path):
    (mark := tmp_path / "kingtut.sqlite3-moved").touch()
    assert refusal(Server(tmp_path), "backup").endswith(f"delete {mark}.\n")


@pytest.mark.slow
def test_after_a_transfer_every_command_needs_the_new_database(tmp_path, upgraded, empty):
    file = shutil.copy(upgraded, tmp_path / "kingtut.sqlite3")
    Server(tmp_path, env=empty).manage("transfer")
    forgetful = Server(tmp_path)
    for command in (["serve", "--port", 0], ["backup"], ["prune"], ["worker"], ["restore", file]):
        assert "has moved to another database, so set DATABASE_URL" in refusal(forgetful, *command)
    assert refusal(Server(tmp_path, env={"DATABASE_URL": f"sqlite:///{file}"}), "backup")

    file.rename(tmp_path / "away")
    message = refusal(forgetful, "migrate")
    assert not file.exists()

    (tmp_path / "away").rename(file)
    Path(message.rpartition("delete ")[2].rstrip(".\n")).unlink()
    forgetful.manage("backup")


@pytest.mark.slow
def test_a_site_that_was_moved_by_hand_is_refused_in_its_old_place(tmp_path, upgraded, empty):
    shutil.copy(upgraded, tmp_path / "kingtut.sqlite3")
    Server(tmp_path, env=empty).manage("transfer")
    (tmp_path / "kingtut.sqlite3-moved").unlink()
    Server(tmp_path, env=empty).manage("migrate")
    assert "has moved" in refusal(Server(tmp_path), "backup")
    Server(tmp_path).manage("solve", "--deal", 1)


@pytest.mark.slow
def test_a_site_that_was_always_on_postgresql_does_not_begin_an_empty_one(tmp_path, empty):
    Server(tmp_path, env=empty).manage("migrate")
    assert "set DATABASE_URL" in refusal(Server(tmp_path), "serve", "--port", 0)
    assert not (tmp_path / "kingtut.sqlite3").exists()


@pytest.mark.slow
def test_trying_out_a_copy_leaves_the_site_alone(tmp_path, upgraded):
    for name in ("kingtut.sqlite3", "copy.sqlite3"):
        shutil.copy(upgraded, tmp_path / name)
    trial = Server(tmp_path, env={"DATABASE_URL": f"sqlite:///{tmp_path / 'copy.sqlite3'}"})
    assert "KINGTUT_DATA_DIR of its own" in refusal(trial, "migrate")
    Server(tmp_path).manage("backup")


@pytest.mark.slow
def test_a_value_that_postgresql_refuses_leaves_no_half_of_a_site(tmp_path, upgraded, empty):
    file = shutil.copy(upgraded, tmp_path / "kingtut.sqlite3")
    query(file, "UPDATE games_game SET status = 'too long for its column'")
    assert "games_game" in refusal(Server(tmp_path, env=empty), "transfer")
    with psycopg.connect(empty["DATABASE_URL"]) as database:
        assert database.execute("SELECT count(*) FROM stats_entry").fetchone() == (0,)
    Server(tmp_path).manage("backup")  # The site has not moved.


@pytest.mark.slow
@pytest.mark.django_db
def test_a_running_site_is_not_transferred(server):
    with pytest.raises(CommandError, match="Stop it first"):
        call_command("transfer", server.data_dir / "kingtut.sqlite3")


@pytest.mark.slow
@pytest.mark.django_db
def test_a_database_in_use_is_not_overwritten(upgraded, admin_user):
    with pytest.raises(CommandError, match="of its own"):
        call_command("transfer", upgraded)


def test_only_this_releases_database_is_transferred(tmp_path):
    file = released(tmp_path / "kingtut.sqlite3")
    with pytest.raises(CommandError, match="earlier release, so run `kingtut migrate`"):
        call_command("transfer", file)
    query(file, FROM_THE_FUTURE)
    with pytest.raises(CommandError, match="later release"):
        call_command("transfer", file)
