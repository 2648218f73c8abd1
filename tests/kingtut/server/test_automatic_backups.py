import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from kingtut.server import inspection
from kingtut.server.backups import copying, failures, folder, schedule
from kingtut.server.backups.folder import Kind
from tests.support.databases import damage, query, released
from tests.support.player import Player
from tests.support.server import Server, prepared, serve, wait_until

NOW = timezone.now()
DAY = timedelta(days=1)
COUNT_GAMES = "SELECT count(*) FROM games_game"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return released(tmp_path_factory.mktemp("original") / "kingtut.sqlite3")


@pytest.fixture
def live(tmp_path, original, settings, monkeypatch):
    """The database of a site where somebody has played."""
    settings.DATA_DIR = tmp_path
    file = shutil.copy(original, tmp_path / "kingtut.sqlite3")
    monkeypatch.setattr(copying, "live_file", lambda: file)
    folder.path().mkdir()
    return file


@pytest.fixture
def made(live):
    """Puts a copy of the live database in the folder, as if it were so many days old."""

    def copy(kind, days):
        return shutil.copy(live, folder.path() / folder.name_for(kind, NOW - days * DAY))

    return copy


@pytest.fixture
def disk(monkeypatch):
    """Sets the size of the disk. What is in `backups/` is all that takes up room on it."""

    def of_size(total):
        def usage(path):
            used = sum(copy.size for copy in folder.copies())
            return shutil._ntuple_diskusage(total, used, total - used)

        monkeypatch.setattr(shutil, "disk_usage", usage)

    return of_size


def ages(kind):
    return [round((NOW - copy.made) / DAY) for copy in folder.copies() if copy.kind is kind]


def test_there_is_one_backup_a_day_and_seven_are_kept(live):
    for hours in range(-13 * 20, 1, 13):
        schedule.keep_up(NOW + timedelta(hours=hours))
    assert [NOW - copy.made for copy in folder.copies()] == [
        timedelta(hours=26 * number) for number in range(7)
    ]
    assert query(folder.copies()[0].file, COUNT_GAMES) == query(live, COUNT_GAMES) != [(0,)]


def test_none_is_made_until_somebody_has_played(live):
    query(live, "DELETE FROM games_player")
    schedule.keep_up(NOW)
    assert folder.copies() == []


def test_the_last_player_to_be_erased_leaves_the_backups_too(live, made):
    made(Kind.DAILY, 33)
    query(live, "DELETE FROM games_player")
    schedule.keep_up(NOW - 2 * DAY)
    schedule.keep_up(NOW)
    assert ages(Kind.DAILY) == [0, 2]


@pytest.mark.parametrize(
    "spoil",
    [
        os.remove,
        lambda file: os.utime(file, (0, (NOW - 2 * DAY).timestamp())),
        lambda file: file.rename(file.with_name(folder.name_for(Kind.MANUAL, NOW - 2 * DAY))),
        lambda file: file.rename(file.with_name(folder.name_for(Kind.REPLACED, NOW))),
        lambda file: os.truncate(file, file.stat().st_size // 2),
        lambda file: query(file, "UPDATE django_migrations SET applied = '2001-01-01'"),
    ],
    ids=["deleted", "aged", "old by name", "replaced", "cut short", "of another site"],
)
def test_only_a_recent_backup_of_this_site_puts_off_the_next(made, spoil):
    file = made(Kind.MANUAL, 0)
    assert not schedule.is_due(NOW)
    spoil(file)
    assert schedule.is_due(NOW)


def test_a_backup_from_a_clock_that_was_ahead_puts_off_none(made):
    os.utime(made(Kind.DAILY, -400), (0, (NOW + 400 * DAY).timestamp()))
    assert schedule.is_due(NOW)


def test_automatic_copies_go_after_thirty_days_and_the_hosts_own_never(live, made):
    for kind in Kind:
        made(kind, 29)
        made(kind, 31)
    own = shutil.copy(live, folder.path() / "daily-kingtut-monday.sqlite3")
    os.utime(own, (0, (NOW - 99 * DAY).timestamp()))
    schedule.keep_up(NOW)
    assert list(map(ages, Kind)) == [[29, 31, 99], [0, 29], [29], [29]]


def test_a_damaged_database_that_was_set_aside_goes_whole_thirty_days_later(live, original):
    live.write_bytes(b"ruined" * 9999)
    os.utime(live, (0, 0))
    live.with_name("kingtut.sqlite3-wal").write_bytes(b"ruined")
    kept = copying.restore(original, NOW)
    schedule.keep_up(NOW + 29 * DAY)
    assert kept.exists()
    (daily,) = folder.path().glob("daily-*")
    os.utime(daily, (0, (NOW + 29 * DAY).timestamp()))
    schedule.keep_up(NOW + 31 * DAY)
    assert list(folder.path().glob("replaced-*")) == []


def test_nothing_is_rotated_away_while_the_database_is_damaged(live, made):
    sound = shutil.copy(made(Kind.DAILY, 40), live.with_name("sound"))
    made(Kind.DAILY, 50)
    damage(live, "games_game")
    with pytest.raises(CommandError, match="it is damaged"):
        schedule.keep_up(NOW)
    assert (ages(Kind.DAILY), failures.latest_failed(Kind.DAILY)) == ([40, 50], True)
    shutil.copy(sound, live)
    schedule.keep_up(NOW)
    assert (ages(Kind.DAILY), failures.latest_failed(Kind.DAILY)) == ([0, 40, 50], False)


def test_the_only_sound_backup_stays_however_old(made):
    made(Kind.DAILY, 40)
    damage(made(Kind.DAILY, 0), "games_game")
    schedule.keep_up(NOW)
    assert ages(Kind.DAILY) == [0, 40]


def test_a_site_begun_afresh_does_not_push_out_the_one_that_was_lost(live, made):
    made(Kind.DAILY, 40)
    made(Kind.DAILY, 41)
    query(live, "UPDATE django_migrations SET applied = '2001-01-01'")
    made(Kind.DAILY, 2)
    schedule.keep_up(NOW)
    assert ages(Kind.DAILY) == [0, 2, 40]


def test_after_a_month_switched_off_the_old_copies_wait_one_more_day(live, made):
    made(Kind.DAILY, 40)
    made(Kind.DAILY, 41)
    schedule.keep_up(NOW)
    assert ages(Kind.DAILY) == [0, 40, 41]
    schedule.keep_up(NOW + 2 * DAY)
    assert len(ages(Kind.DAILY)) == 2


@pytest.mark.parametrize(("copies_in_a_tenth", "kept"), [(4.5, [0, 2, 3]), (0.9, [0])])
def test_dailies_give_way_to_keep_within_a_tenth_of_the_disk(
    live, made, disk, monkeypatch, copies_in_a_tenth, kept
):
    monkeypatch.setattr(copying, "SPARE_BYTES", 0)
    disk(int(10 * copies_in_a_tenth * live.stat().st_size))
    for days in range(2, 6):
        made(Kind.DAILY, days)
    made(Kind.UPGRADE, 9)
    made(Kind.MANUAL, 9)
    schedule.keep_up(NOW)
    assert list(map(ages, Kind)) == [[9], kept, [9], []]


def test_on_a_full_disk_an_old_daily_makes_room_for_the_new_one(live, made, disk):
    for days in (2, 3, 4):
        made(Kind.DAILY, days)
    disk(3 * live.stat().st_size + copying.SPARE_BYTES)
    schedule.keep_up(NOW)
    assert ages(Kind.DAILY)[0] == 0


def test_a_backup_that_would_fill_the_disk_is_not_begun_and_deletes_none(live, made, disk):
    for days in (2, 3, 4):
        made(Kind.DAILY, days)
    disk(5 * live.stat().st_size)
    with pytest.raises(CommandError, match="more room"):
        schedule.keep_up(NOW)
    assert ages(Kind.DAILY) == [2, 3, 4]


def test_the_draft_of_a_killed_server_is_cleared_away(live):
    (draft := folder.path() / f"{copying.DRAFT_PREFIX}x").mkdir()
    shutil.copy(live, draft)
    schedule.keep_up(NOW)
    assert not draft.exists()


def test_servers_that_look_at_once_make_one_backup(live):
    with ThreadPoolExecutor() as pool:
        list(pool.map(schedule.keep_up, [NOW + timedelta(seconds=each) for each in range(4)]))
    assert ages(Kind.DAILY) == [0]


def test_a_migration_that_keeps_failing_keeps_one_copy_of_each_state(live):
    first = schedule.before_migrating(NOW - 3 * DAY)
    query(live, "INSERT INTO django_migrations VALUES (NULL, 'games', 'next', '2099-01-01')")
    tries = [schedule.before_migrating(NOW - days * DAY) for days in (2, 1, 0)]
    assert [copy.file for copy in folder.copies()] == [tries[-1], first]


@pytest.mark.slow
def test_a_server_backs_up_after_its_first_game_and_again_when_that_is_a_day_old(tmp_path):
    def backups():
        return sorted(tmp_path.glob("backups/*.sqlite3"))

    with serve(prepared(tmp_path)) as server:
        assert backups() == []
        Player(server).save(uuid.uuid4(), "draw")
        (first,) = wait_until(backups, "a backup")
    assert inspection.damage(first) is None
    assert query(first, "SELECT count(*) FROM games_player") == [(1,)]
    os.utime(first, (0, (NOW - 2 * DAY).timestamp()))
    with serve(tmp_path):
        wait_until(lambda: len(backups()) == 2, "a second backup")


@pytest.mark.slow
def test_a_migration_comes_after_a_backup_or_not_at_all(tmp_path):
    live = released(tmp_path / "kingtut.sqlite3")
    before, site = inspection.migrations_in(live), Server(tmp_path)
    site.manage("migrate", "--plan")
    (tmp_path / "backups").symlink_to(tmp_path / "unmounted")
    for command in (["migrate"], ["serve", "--port", 0]):
        (line,) = site.manage(*command, check=False).stderr.splitlines()
        assert "Nothing was migrated" in line
    assert inspection.migrations_in(live) == before

    (tmp_path / "backups").unlink()
    printed = site.manage("migrate").stdout
    site.manage("migrate")
    (copy,) = tmp_path.glob("backups/*")
    assert str(copy) in printed
    assert inspection.migrations_in(copy) == before != inspection.migrations_in(live)


@pytest.mark.slow
def test_a_server_that_cannot_back_up_says_so_and_serves(tmp_path):
    shutil.rmtree(prepared(tmp_path) / "backups", ignore_errors=True)
    (tmp_path / "backups").symlink_to(tmp_path / "unmounted")
    with serve(tmp_path) as server:
        wait_until(lambda: "The daily backup failed" in server.output, "the complaint")
        admin = Player(server)
        assert admin.save(uuid.uuid4(), "draw").status == 200
        admin.log_in_as_admin()
        assert "The daily backup failed. None" in admin.get("/admin/").text


@pytest.mark.slow
def test_two_commands_that_migrate_at_once_take_turns(tmp_path):
    before = inspection.migrations_in(released(tmp_path / "kingtut.sqlite3"))
    query(tmp_path / "kingtut.sqlite3", "PRAGMA journal_mode=WAL")
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server(tmp_path).manage, ["migrate"] * 2))
    assert list(map(inspection.migrations_in, tmp_path.glob("backups/*"))) == [before]


def test_a_damaged_database_is_not_migrated(tmp_path, original):
    live = shutil.copy(original, tmp_path / "kingtut.sqlite3")
    damage(live, "games_player_seen_at_%")
    result = Server(tmp_path).manage("serve", "--port", 0, check=False)
    assert "Nothing was migrated, for lack of a backup" in result.stderr
    assert inspection.migrations_in(live) == inspection.migrations_in(original)


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite is backed up")
def test_the_admins_home_lists_them(made, admin_client):
    files = [made(kind, days) for days, kind in enumerate(Kind)]
    page = admin_client.get("/admin/").text
    assert all(f"<small>{file.name}</small>" in page for file in files)
    assert "Before an upgrade" in page


@pytest.mark.slow
def test_the_folder_alone_restores_a_site_elsewhere_with_its_erasures(tmp_path):
    with serve(prepared(tmp_path / "lost")) as server:
        leaving, staying = Player(server), Player(server)
        for player in (leaving, staying):
            player.save(uuid.uuid4(), "draw")
        backup = Path(server.manage("backup").stdout.split()[-1].rstrip("."))
        leaving.post("/stats/erase/", {})
    with serve(tmp_path / "lost"):
        wait_until((backup.parent / "key-journal").exists, "the journal to be copied")
    Server(prepared(tmp_path / "new")).manage("restore", backup)
    with serve(tmp_path / "new"):
        assert query(tmp_path / "new/kingtut.sqlite3", COUNT_GAMES) == [(1,)]
