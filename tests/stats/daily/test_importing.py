"""An imported game counts for its player, and is never ranked. Linking moves a place."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.players import merging
from stats.daily.models import Entry
from tests.games.calls import GAME, press
from tests.stats.daily.conftest import DAY, LINE, TODAY, erase, export, load, words_in
from tests.stats.daily.planting import PAR, the_long_way

pytestmark = pytest.mark.usefixtures("daily")
SLOW = the_long_way(LINE)
TABLE = f"/daily/{TODAY}/"
NOT_RANKED = "Imported games are not ranked"


@pytest.fixture(params=[1, -1], ids=["from the older", "from the newer"])
def phones(visitor, request):
    made = {name: visitor(name) for name in ["Old", "New"][:: request.param]}
    return made["Old"], made["New"]


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_imported_win_counts_for_the_streak_and_the_calendar_alone(phones, kind):
    old, new = phones
    for log in (LINE.first(6), SLOW):
        old.play(log)
    old.play(game=GAME)
    load(new, export(old, kind))
    page = new.get("/today/")
    assert (page.context["streak"].current, page.context["month"].days_won) == (1, 1)
    assert new.rows() == [(1, "Old", PAR)]
    assert f"Won in {PAR} moves {NOT_RANKED}" in words_in(page)
    assert NOT_RANKED in new.reads(f"{TABLE}?game={GAME}")
    assert NOT_RANKED not in old.reads() + old.reads(f"{TABLE}?game={GAME}")


def test_nor_is_it_ranked_once_a_spreadsheet_has_dropped_the_fractions_of_seconds(phones, clock):
    old, new = phones
    clock.now += 123_456 * clock.now.resolution
    old.play()
    rounded, times = re.subn(rb"(:\d\d)\.\d+", rb"\1", export(old, "csv").read())
    assert times
    load(new, SimpleUploadedFile("games.csv", rounded))
    assert (new.player.games.count(), new.rows()) == (1, [(1, "Old", PAR)])


@pytest.mark.parametrize("import_first", [True, False])
def test_erasing_the_original_passes_no_place_on(phones, import_first):
    old, new = phones
    old.play()
    file = export(old)
    if not import_first:
        erase(old)
    load(new, file)
    erase(old)
    assert (new.player.games.count(), Entry.objects.count()) == (1, 0)


def test_an_imported_game_that_is_played_on_is_said_to_be_unranked_and_a_restart_enters(phones):
    old, new = phones
    old.play(LINE.first(6), game=GAME)
    load(new, export(old))
    assert "This game was imported, so it is not ranked. Restart" in new.reads(TABLE)
    assert "was imported" not in old.reads(TABLE)
    [best] = new.get(f"/today/{TODAY}/tries.json").json()["games"]
    assert (best["id"], best["imported"]) == (str(GAME), True)

    assert NOT_RANKED in words_in(new.play(game=GAME))
    assert new.entry is None
    new.play(SLOW)
    assert new.entry.moves == PAR + 9
    summary = new.reads(f"{TABLE}?game={GAME}")
    assert (NOT_RANKED in summary, "Your best stands" in summary) == (True, False)


@pytest.mark.parametrize("import_first", [True, False])
def test_a_try_imported_from_the_day_lets_a_later_one_be_ranked(phones, clock, import_first):
    old, new = phones
    old.play("draw")
    clock.now += DAY
    if import_first:
        load(new, export(old))
    new.play(local_date=TODAY + DAY)
    load(new, export(old))
    assert new.entry.moves == PAR


def test_an_entry_stays_when_an_import_adds_moves_to_its_game(phones):
    old, new = phones
    old.play(LINE.first(6), game=GAME)
    before = Entry.objects.values().get()
    load(new, export(old))
    new.play(game=GAME)
    load(old, export(new))
    old.play("draw")
    assert Entry.objects.values().get() == before


@pytest.mark.parametrize("days_later", [0, 30])
def test_linking_after_an_import_brings_the_place(phones, clock, days_later):
    old, new = phones
    old.play(game=GAME)
    load(new, export(old))
    clock.now += days_later * DAY
    merging.merge(old.player, new.player)
    assert (Entry.objects.get(), new.entry.game) == (new.entry, GAME)
    assert NOT_RANKED not in new.reads(f"{TABLE}rankings/") + new.reads(f"{TABLE}?game={GAME}")


@pytest.mark.parametrize("link_first", [True, False])
def test_a_game_that_was_imported_is_ranked_once_linked_to_its_player(phones, link_first):
    old, new = phones
    old.play(LINE.first(6), game=GAME)
    load(new, export(old))
    if not link_first:
        new.play(game=GAME)
    merging.merge(old.player, new.player)
    new.play(game=GAME)
    assert (Entry.objects.get().moves, new.entry.won) == (PAR, True)


def test_linking_does_not_rank_what_was_imported_from_a_third_player(phones, visitor):
    old, new = phones
    (friend := visitor("Friend")).play()
    old.play(SLOW)
    load(new, export(friend))
    merging.merge(old.player, new.player)
    assert new.entry.moves == PAR + 9


def test_nor_does_a_game_of_ones_own_that_only_shares_its_id(phones, visitor, clock):
    old, new = phones
    (friend := visitor("Friend")).play(game=GAME)
    load(new, export(friend))
    clock.now += DAY / 1000
    old.play("draw", game=GAME)
    merging.merge(old.player, new.player)
    assert not new.entry.won


def test_a_fork_of_an_imported_game_is_not_ranked_either(phones):
    old, new = phones
    old.play(LINE.first(6), game=GAME)
    load(new, export(old))
    new.play(parent=GAME)
    assert (new.player.games.count(), new.entry) == (2, None)


def test_the_form_without_a_script_remembers_an_import_that_the_server_has_lost(phones):
    old, new = phones
    old.play(LINE.first(6), game=GAME)
    load(new, export(old))
    page = new.get(TABLE)
    new.player.games.all().delete()
    press(new, page, do="stock")
    assert (new.player.games.get().imported, new.entry) == (True, None)


def test_a_browsers_old_word_of_an_import_does_not_undo_a_link(phones):
    old, new = phones
    old.play(LINE.first(6), game=GAME)
    load(new, export(old))
    merging.merge(old.player, new.player)
    new.play(game=GAME, imported="1")
    assert new.entry.won


def test_friends_who_follow_one_link_and_make_the_same_moves_are_both_ranked(phones):
    for each in phones:
        each.play(game=GAME)
    assert [moves for _, _, moves in phones[0].rows()] == [PAR, PAR]


def test_the_form_says_so_beforehand(me):
    me.play()
    words = " ".join(unescape(me.get("/stats/import/").text).split())
    assert "count for your statistics and streaks, but are not ranked" in words
