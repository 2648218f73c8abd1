from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.models import Player
from games.players import merging
from stats.daily.models import Entry, Vacancy
from tests.games.calls import GAME
from tests.stats.daily.conftest import DAY, LINE, NOON, TODAY
from tests.stats.daily.planting import PAR, the_long_way

pytestmark = pytest.mark.usefixtures("daily")
SLOW = the_long_way(LINE)


def export(visitor):
    return visitor.get("/stats/export.csv").content


def load(visitor, file):
    answer = visitor.post("/stats/import/", {"file": SimpleUploadedFile("games.csv", file)})
    assert answer.status_code == 302


def erase(visitor):
    visitor.post("/stats/erase/")


def prune(*visitors):
    players = [visitor.player.pk for visitor in visitors]
    Player.objects.update(seen_at=NOON)
    Player.objects.filter(pk__in=players).update(seen_at=NOON - 999 * DAY)
    call_command("prune", stdout=StringIO())


@pytest.mark.parametrize("delete", [erase, prune])
@pytest.mark.parametrize(
    "steps",
    [
        "import delete",
        "delete import",
        "close import delete",
        "import close delete",
        "close delete import",
        "delete close import",
    ],
)
def test_a_player_who_moves_to_a_new_phone_is_ranked_once(visitor, clock, delete, steps):
    old, new = visitor("Old"), visitor("New")
    for log in ("draw", SLOW, LINE.log):
        old.play(log)
    file = export(old)
    for step in steps.split():
        if step == "import":
            load(new, file)
        elif step == "delete":
            delete(old)
        else:
            clock.now += 30 * DAY
    assert new.rows() == [(1, "New", PAR)]

    load(visitor("Third"), file)
    clock.now += 30 * DAY
    load(visitor("Fourth"), file)
    assert new.rows() == [(1, "New", PAR)]


@pytest.mark.parametrize("days_later", [0, 30])
@pytest.mark.parametrize("comes_back", [False, True])
def test_an_entry_that_was_off_the_board_moves_too(visitor, clock, days_later, comes_back):
    old, new = visitor(), visitor()
    old.choose(off_board="on")
    old.play()
    clock.now += days_later * DAY
    load(new, export(old))
    if comes_back:
        new.choose()
    erase(old)
    assert (Entry.objects.get(), new.entry.is_ranked) == (new.entry, comes_back)


@pytest.mark.parametrize("days_later", [0, 30])
def test_the_first_copy_that_stays_has_the_entry(visitor, clock, days_later):
    old, *others = (visitor(name) for name in "ABCD")
    old.play()
    for other in others:
        clock.now += DAY / 24
        load(other, export(old))
    clock.now += days_later * DAY
    prune(old, others[0])
    assert visitor().rows() == [(1, "C", PAR)]


def test_a_win_that_was_never_ranked_does_not_enter_final_rankings(me, visitor, clock):
    me.play("draw", game=GAME)
    clock.now += 30 * DAY
    me.play(SLOW, game=GAME)
    file = export(me)
    erase(me)
    load(new := visitor(), file)
    assert not Entry.objects.exists()
    assert "too late to be ranked" in new.reads(f"/daily/{TODAY}/?game={GAME}")


def test_a_stranger_with_the_same_id_takes_no_place(me, visitor, clock):
    me.play(SLOW, game=GAME)
    clock.now += 30 * DAY
    visitor().play(game=GAME)
    erase(me)
    visitor().play(game=GAME)
    assert not Entry.objects.exists()


def test_final_rankings_keep_the_mark_of_help_that_a_file_leaves_out(me, visitor, clock):
    me.play("hint draw")
    me.play(game=GAME)
    clock.now += 30 * DAY
    erase(me)
    visitor().play(game=GAME)
    assert Entry.objects.get().assisted


@pytest.mark.parametrize("import_first", [True, False])
def test_moving_does_not_bring_a_hidden_entry_back_to_final_rankings(
    me, visitor, clock, import_first
):
    me.play()
    Entry.objects.update(visibility=Entry.Visibility.HIDDEN)
    clock.now += 30 * DAY
    file, new = export(me), visitor()
    if import_first:
        load(new, file)
    erase(me)
    load(new, file)
    assert new.rows() == []


def test_linking_leaves_no_vacancy(visitor):
    older, newer = visitor("Older"), visitor("Newer")
    newer.play()
    merging.merge(older.player, newer.player)
    assert (Entry.objects.count(), Vacancy.objects.count()) == (1, 0)
