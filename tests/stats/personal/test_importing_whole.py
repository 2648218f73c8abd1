"""An import keeps all that a file says, adds nothing to it, and reports only games with moves."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from stats.personal.importing import reading
from stats.personal.models import Import, ImportBatch
from stats.personal.models.imports import pack, unpack
from tests.games.analysis.making import waiting, work
from tests.stats.personal.browsers import CUSTOM, LONG_AGO, next_hour
from tests.stats.personal.files import GOOD, file_of, short_games, shown, statuses
from tests.support.lines import DEAD_END, PYRAMID_WIN, WIN
from tests.support.server import ROOT


@pytest.fixture(params=[200, 2], ids=["at once", "queued"])
def imports(request, monkeypatch):
    """Imports a file to its end, and gives the page that tells of it."""
    monkeypatch.setattr(reading, "BATCH_GAMES", request.param)

    def run(browser, file):
        browser.upload(file)
        work()
        return browser.get("/stats/").text

    return run


def released(version):
    return (ROOT / "tests/releases" / version / "export.json").read_text()


def column(games, name):
    return [game[name] for game in games]


def test_the_export_of_release_1_0_comes_in_whole(phone, imports):
    file = released("1.0.0")
    assert "5 games were added." in imports(phone, file)
    games, written = phone.games(), json.loads(file)["games"]
    for name in ("id", "rules", "deal", "log", "elapsed_ms", "parent", "local_date"):
        assert column(games, name) == column(written, name)
    # The second game was reviewed at its dead end, and the third is the retry that followed.
    assert [bool(at) for at in column(games, "helped_at")] == [False, True, True, False, False]
    assert column(games, "assisted") == [False, False, True, False, False]
    assert not any(column(games, "given_up_at"))


def test_the_export_of_release_1_1_comes_in_whole(phone, imports):
    file = released("1.1.0")
    assert "5 games were added." in imports(phone, file)
    games, written = phone.games(), json.loads(file)["games"]
    # These two are what the site knows of a deal.
    for name in written[0].keys() - {"par", "daily"}:
        assert column(games, name) == column(written, name)
    assert phone.figures("played", "won", "win-rate", "streak") == ("5", "2", "67%", "2")


@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_every_field_comes_back(phone, laptop, imports, suffix):
    lost = phone.lose(WIN, log="draw undo", beside="1", helped_at=next_hour())
    phone.win(parent=lost, log=f"hint {WIN.log}", local_date="2024-01-03", ended_on="2024-01-04")
    phone.win(PYRAMID_WIN, helped_at=LONG_AGO, elapsed_ms=1234)
    phone.play(CUSTOM, given_up_at=next_hour())
    phone.play(DEAD_END, log="", helped_at=next_hour(), beside="1")
    before = phone.games()
    assert column(before, "beside") == [True, False, False, False, True]
    assert column(before, "assisted") == [True, True, True, False, False]
    file = phone.get(f"/stats/export.{suffix}").content
    imports(laptop, file)
    assert laptop.games() == before
    assert laptop.get(f"/stats/export.{suffix}").content == file


def test_an_import_gives_up_no_game(phone, imports):
    phone.play(WIN, log="draw draw")
    phone.play(DEAD_END)
    lines = [WIN._replace(log="Kh"), WIN._replace(log="draw"), DEAD_END, PYRAMID_WIN]
    games = [
        game | line._asdict() | dict.fromkeys(["started_at", "ended_at"], next_hour().isoformat())
        for game, line in zip(short_games(4), lines, strict=True)
    ]
    imports(phone, file_of(*games))
    assert column(phone.games(), "given_up_at") == [None] * 6


def with_unplayed():
    """Three games, and three that only tell of help."""
    logs = ["", "Kh", "hint", "hint Kh", "Kh", "hint hint"]
    helped = {"helped_at": LONG_AGO.isoformat()}
    games = zip(short_games(6), logs, strict=True)
    return file_of(*(game | helped | {"log": log} for game, log in games))


def test_a_game_with_no_move_is_carried_and_not_counted(phone, imports):
    assert ">3 games were added.<" in imports(phone, with_unplayed())
    assert [bool(at) for at in column(phone.games(), "helped_at")] == [True] * 6
    assert phone.figures("played") == ("3",)
    assert ">3 games were already here.<" in imports(phone, with_unplayed())


def test_a_game_is_added_when_it_gets_its_first_move(phone):
    assert "holds no games" in phone.upload(file_of(GOOD | {"log": "hint"}), follow=True).text
    played = file_of(GOOD | {"log": "hint Kh"})
    assert ">1 game was added.<" in phone.upload(played, follow=True).text


def test_the_progress_of_a_large_file_counts_only_games_with_moves(phone, small_batches):
    phone.upload(with_unplayed())
    counts = []
    while waiting():
        counts += [count for _, _, count in shown(phone)]
        work(1)
    assert counts == [
        *(f"Checked {done} of 3 games." for done in (0, 1, 2, 3)),
        *(f"Imported {done} of 3 games." for done in (0, 1, 2)),
    ]


@pytest.mark.parametrize(("steps", "added"), [(0, 3), (2, 3), (3, 3), (5, 4)])
def test_an_import_that_release_1_1_began_carries_on(phone, small_batches, steps, added):
    phone.upload(with_unplayed())
    work(steps)
    # That release counted every game that it stored, and its summaries had one more value.
    Import.objects.update(unplayed=[], added=Import.objects.get().stored)
    for batch in ImportBatch.objects.exclude(summaries=None):
        batch.summaries = pack([[*summary, False] for summary in unpack(batch.summaries)])
        batch.save()

    migration = import_module("stats.personal.migrations.0005_carry_on_waiting_imports").Migration
    for operation in migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))
    work()

    assert (statuses(phone), len(phone.games())) == ([f"{added} games were added."], 6)
