import random
import uuid
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from games.players import erasing, merging
from stats.daily.models import Entry, Profile
from tests.games.calls import GAME, save
from tests.stats.daily.conftest import DAY, LINE, NOON, TODAY, words_in
from tests.stats.daily.planting import PAR, the_long_way
from tests.support.lines import WIN

pytestmark = pytest.mark.usefixtures("daily")
SLOW = the_long_way(LINE)
MINUTE, TICK = timedelta(minutes=1), timedelta(microseconds=1)
OPENS, CLOSES = NOON - timedelta(hours=26), NOON + 5 * DAY


def between(began, ended):
    """Minutes before noon, by the browser's clock."""
    times = {"started_at": NOON - began * MINUTE, "ended_at": NOON - ended * MINUTE}
    return {name: moment.isoformat() for name, moment in times.items()}


def order(won, helped, moves, cleared):
    return (0, helped, moves) if won else (1, -cleared)


def test_the_entry_is_the_furthest_game_until_a_win(me):
    me.play(LINE.first(6), game=GAME)
    me.play(LINE.first(1))
    assert (me.entry.game, me.entry.cleared, me.entry.won) == (GAME, 4, False)
    me.play(f"{LINE.first(2)} undo redo {' '.join(LINE.moves[2:])}")
    entry = me.entry
    assert (entry.won, entry.moves, entry.undos, entry.elapsed_ms) == (True, PAR, 1, 247_000)
    assert Entry.objects.count() == 1


@pytest.mark.parametrize("saves", [["", "undo " * 6], ["undo " * 6 + "redo hint draw"]])
def test_undo_takes_nothing_from_an_unwon_entry(me, saves):
    for rest in saves:
        me.play(f"{LINE.first(6)} {rest}", game=GAME)
    me.play(LINE.first(2))
    assert (me.entry.game, me.entry.cleared) == (GAME, 4)
    assert "King Tut Medium (levels 4 to 6) 4 of 28 cards" in me.reads("/today/")


def test_cards_that_are_cleared_again_count_once(me):
    me.play(f"{LINE.first(2)} undo undo redo {' '.join(LINE.moves[1:6])} undo")
    assert me.entry.cleared == 4


def test_the_entry_is_the_best_try_and_a_worse_one_leaves_it(me):
    entries = []
    for log in (the_long_way(LINE, 2), SLOW, "draw", the_long_way(LINE, 3), f"hint {LINE.log}"):
        said = words_in(me.play(log))
        entries.append((me.entry.moves, me.entry.helped))
    assert entries == [(PAR + 18, False)] + [(PAR + 9, False)] * 4
    assert f"Your best stands: {PAR + 9} moves." in said
    assert f"Won in {PAR + 9} moves" in me.reads()


def test_of_wins_with_help_the_shortest_stands(me):
    for log in (SLOW, LINE.log):
        me.play(f"hint {log}")
    assert (me.entry.moves, me.entry.helped) == (PAR, True)


def test_a_better_win_changes_no_final_board(me, clock):
    me.play(SLOW)
    clock.now = CLOSES
    assert "This board is final" in words_in(me.play())
    assert me.entry.moves == PAR + 9


def test_a_duplicate_is_one_entry(me):
    for game in (GAME, GAME, uuid.uuid4()):
        me.play(game=game)
    assert [entry.game for entry in Entry.objects.all()] == [GAME]


@pytest.mark.parametrize("seed", range(4))
def test_after_any_saves_the_entry_is_the_best_try_that_counts(me, seed):
    chance = random.Random(seed)
    logs = [LINE.log, SLOW, f"hint {LINE.log}"]
    lines = {uuid.uuid4(): chance.choice(logs).split() for _ in range(6)}
    for _ in range(20):
        game, begun = chance.choice(list(lines)), TODAY + chance.choice([-1, 0, 1, 1]) * DAY
        me.play(" ".join(lines[game][: chance.randrange(PAR + 18)]), game=game, local_date=begun)
        tries = me.player.games.filter(played=True, local_date__gte=TODAY)
        results = [order(g.status == "won", g.helped, g.moves, g.furthest) for g in tries]
        best = min(results) if tries.filter(local_date=TODAY) else None
        entry = me.entry
        assert (entry and order(entry.won, entry.helped, entry.moves, entry.cleared)) == best


def test_an_illegal_game_is_never_ranked(me):
    me.play(" ".join(LINE.moves[1:]), status=400)
    assert not Entry.objects.exists()


def test_only_the_log_decides_the_figures(me):
    me.play(f"hint {LINE.first(1)}", won="true", moves="1", cleared="28", helped="", score="1")
    assert (me.entry.won, me.entry.cleared, me.entry.helped) == (False, 1, True)


def test_a_hint_alone_is_not_an_entry(me):
    me.play("hint")
    assert not Entry.objects.exists()


def test_a_future_date_is_not_ranked_even_once_it_comes(me, clock):
    clock.now = OPENS - TICK
    me.play(LINE.first(6), game=GAME)
    clock.now = NOON
    me.play(game=GAME)
    assert not Entry.objects.exists()
    assert me.get("/daily/rankings/").context["streak"].best == 0


@pytest.mark.parametrize(
    ("arrival", "ranked"),
    [
        (OPENS, True),
        (CLOSES - TICK, True),
        (CLOSES, False),
    ],
)
def test_a_result_must_arrive_in_time(me, clock, arrival, ranked):
    clock.now = arrival
    assert ("too late to be ranked" not in words_in(me.play())) == ranked
    assert Entry.objects.exists() == ranked


def test_closed_rankings_keep_the_entry_as_it_was(me, visitor, clock):
    me.play(LINE.first(6), game=GAME)
    other = visitor()
    other.play(LINE.first(1))
    clock.now += 30 * DAY
    me.play(game=GAME)
    merging.merge(me.player, other.player)
    assert [(entry.won, entry.cleared) for entry in Entry.objects.all()] == [(False, 4)]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("log", ["hint", "hint draw", f"hint {LINE.log}"])
def test_linking_a_device_that_had_help_changes_no_game_and_no_entry(visitor, order, log):
    phone, laptop = [visitor("Older"), visitor("Newer")][::order]
    laptop.play(log, **between(30, 20))
    phone.play(SLOW, game=GAME, **between(10, 5))
    marks = dict(Game.objects.values_list("uuid", "helped"))
    merging.merge(phone.player, laptop.player)
    assert dict(Game.objects.values_list("uuid", "helped")) == marks
    assert list(Entry.objects.values_list("game", "helped", "moves")) == [(GAME, False, PAR + 9)]


def test_help_is_explained_if_it_was_had_on_an_earlier_try(me):
    explained = "Help on an earlier try counts"
    assert explained not in words_in(me.play(f"hint {SLOW}"))
    assert explained in words_in(me.play(f"hint {LINE.log}"))


def test_help_after_the_win_in_an_older_game_does_not_count(me):
    me.play("draw", game=GAME)
    me.play()
    me.play("draw hint", game=GAME)
    assert not me.entry.helped


@pytest.mark.parametrize("log", [LINE.first(6), LINE.log])
def test_a_review_relabels_nothing(me, log):
    me.play(log, game=GAME, **between(10, 5))
    me.play(log, game=GAME, helped_at=NOON.isoformat(), **between(10, 5))
    assert (me.player.games.telling_of_help().count(), me.entry.helped) == (1, False)


def test_word_of_help_that_comes_later_spoils_no_entry(me):
    me.play(**between(10, 5))
    me.play("", helped_at=(NOON - 20 * MINUTE).isoformat())
    me.play("hint draw")
    assert (me.entry.won, me.entry.helped) == (True, False)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("days_later", [0, 30])
def test_linking_keeps_the_better_entry_and_play_goes_on_from_it(visitor, clock, order, days_later):
    phone, laptop = [visitor("Older"), visitor("Newer")][::order]
    phone.play(SLOW)
    laptop.play(LINE.first(6), game=GAME)
    clock.now += days_later * DAY
    merging.merge(phone.player, laptop.player)
    assert Entry.objects.get().moves == PAR + 9
    phone.play(game=GAME)
    assert Entry.objects.get().moves == (PAR + 9 if days_later else PAR)


def test_merged_players_have_one_entry_and_the_more_private_choice(me, visitor):
    other = visitor()
    me.play("draw")
    other.choose(nickname="Nefer", off_board="on")
    other.play(SLOW)
    me.play()
    merging.merge(me.player, other.player)
    assert [(entry.moves, entry.is_ranked) for entry in Entry.objects.all()] == [(PAR, False)]
    assert (me.entry.name, Profile.objects.count()) == ("Nefer", 1)


def test_merging_does_not_bring_back_a_hidden_entry(me, visitor):
    me.play("draw")
    other = visitor()
    other.play()
    Entry.objects.filter(won=True).update(visibility=Entry.Visibility.HIDDEN)
    merging.merge(me.player, other.player)
    assert (me.entry.won, me.entry.visibility) == (True, Entry.Visibility.HIDDEN)


def test_erasing_takes_the_entry_and_the_nickname(visitor):
    me = visitor("Nefer")
    me.play()
    erasing.erase(me.player, NOON)
    assert (visitor().rows(), Profile.objects.count()) == ([], 0)


def test_a_casual_game_costs_the_daily_no_query(me):
    with CaptureQueriesContext(connection) as queries:
        for log in (WIN.first(1), WIN.log):
            assert save(me, log).status_code == 200
    assert [query for query in queries if '"stats_' in query["sql"]] == []
