"""Each release's own rows, in its own schema, are migrated on the kind of database under test."""

import json
import uuid
from datetime import timedelta

import pytest

from games.models import Game
from stats.daily.models import Daily, Entry
from tests.support.upgrades import RELEASES, install, stored, upgrade

pytestmark = pytest.mark.slow
DAY = timedelta(days=1)
WITH_ONE_DAILY = ["1.0.0", "1.1.0"]
FIGURES = ("daily", "player", "game", "won", "moves", "cleared", "arrived_at", "visibility")
ONLY_REVIEWED = "32e15ecc-77d6-40aa-87e9-0b8f6beb722b"
"""Release 1.0 called this game helped for a hint after its last move, and 1.1 corrected that."""


def add_like(row, **changes):
    """Stores another row, and returns it."""
    rows = type(row).objects.using("site")
    return rows.create(**rows.values().get(pk=row.pk) | {"id": None} | changes)


def add_try(game, **changes):
    return add_like(game, **dict.fromkeys(("uuid", "family"), uuid.uuid4()) | changes)


@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize("release", WITH_ONE_DAILY)
def test_entries_logs_and_marks_of_help_stay(old_site, clock, tmp_path, release, final):
    apps = install(old_site, release, tmp_path)
    entries = list(stored(apps, "stats.Entry").values(*FIGURES, "assisted", "score"))
    logs = dict(stored(apps, "games.Game").values_list("uuid", "log"))
    clock.now = entries[0]["arrived_at"] + 30 * DAY * final
    upgrade(old_site)

    for entry in entries:
        entry["helped"], entry["sort_key"] = entry.pop("assisted"), entry.pop("score")
    assert list(Entry.objects.using("site").values(*FIGURES, "helped", "sort_key")) == entries
    games = Game.objects.using("site").in_bulk()
    assert {game.uuid: game.log for game in games.values()} == logs
    keys = {game.uuid: game.sort_key for game in games.values() if not game.imported}
    assert [keys[entry["game"]] for entry in entries] == [entry["sort_key"] for entry in entries]

    export = json.loads((RELEASES / release / "export.json").read_text(encoding="utf-8"))
    shown = {
        each["id"]: each["assisted"] and each["id"] != ONLY_REVIEWED for each in export["games"]
    }
    assert {str(game.uuid): game.helped for game in games.values()} == shown


@pytest.mark.parametrize("release", WITH_ONE_DAILY)
def test_each_daily_keeps_its_date_and_deal_as_king_tuts(old_site, clock, tmp_path, release):
    before = set(
        stored(install(old_site, release, tmp_path), "stats.Daily").values_list("date", "deal")
    )
    upgrade(old_site)
    after = Daily.objects.using("site").values_list("date", "deal", "kind")
    assert before
    assert set(after) == {(*daily, "king-tut") for daily in before}


def test_a_game_stays_helped_by_help_that_its_own_log_does_not_show(old_site, clock, tmp_path):
    apps = install(old_site, "1.1.0", tmp_path)
    help_had = stored(apps, "games.Help").get()
    game = stored(apps, "games.Game").filter(deal=help_had.deal_id).first()
    tries = [
        add_try(game, log="draw", hinted=False, ended_at=help_had.given_at + days * DAY).pk
        for days in (-1, 0, 1)
    ]
    upgrade(old_site)
    games = Game.objects.using("site").filter(pk__in=tries).order_by("pk")
    assert [game.helped for game in games] == [False, False, True]


def test_a_copy_that_was_refused_a_place_is_marked_as_imported(old_site, clock, tmp_path):
    apps = install(old_site, "1.1.0", tmp_path)
    game = stored(apps, "games.Game").get(uuid=stored(apps, "stats.Entry").first().game)
    later = {"received_at": game.received_at + DAY}
    copy = add_like(game, player_id=add_like(game.player).pk, **later)
    add_like(game, player_id=add_like(game.player).pk, started_at=game.ended_at + DAY, **later)
    upgrade(old_site)
    assert Game.objects.using("site").get(imported=True).pk == copy.pk


@pytest.mark.parametrize("final", [False, True])
def test_entries_of_release_1_0_are_recounted_but_no_final_rank_changes(
    old_site, clock, tmp_path, final
):
    apps = install(old_site, "1.0.0", tmp_path)
    entry = stored(apps, "stats.Entry").get()
    game = stored(apps, "games.Game").get(uuid=entry.game)
    won = {"status": "won", "cleared": 28}
    next_day = {"local_date": game.local_date + DAY, "ended_at": game.ended_at + DAY}

    def add_player(first_try, entered):
        player_id = add_like(game.player).pk
        first = add_try(game, player_id=player_id, **first_try)
        add_like(entry, player_id=player_id, game=first.uuid, **entered)
        return first

    add_player({"log": f"{game.log} hint", "assisted": True}, {"assisted": True})
    later_win = add_try(add_player({}, {}), moves=50, **won | next_day)
    copier = add_player({}, {})
    add_like(later_win, player_id=copier.player_id, received_at=later_win.received_at + DAY)
    first_win = add_player(
        won | {"moves": 60}, {"won": True, "cleared": 28, "moves": 60, "score": 60}
    )
    add_try(first_win, moves=55)
    clock.now = game.received_at + DAY + 30 * DAY * final
    upgrade(old_site)

    entries = Entry.objects.using("site").exclude(pk=entry.pk).order_by("pk")
    keys = (
        [entry.score, entry.score, entry.score, 60] if final else [entry.score, 50, entry.score, 55]
    )
    assert list(entries.values_list("sort_key", "helped")) == [(key, False) for key in keys]
