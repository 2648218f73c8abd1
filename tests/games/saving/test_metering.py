"""What one address may save: so much replaying, so much room, and so many searches."""

import json
import time
import uuid
from datetime import timedelta

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games.analysis.queue import tasks
from games.engine import History
from games.models import Deal, Game, Player, PuzzleResult
from games.players import limits
from games.saving import sync
from games.saving.forms import MAX_LOG_ACTIONS
from games.saving.submissions import read_submission
from tests.games.analysis.making import finding, waiting, work
from tests.games.calls import GAME, OTHER_GAME, board, press, save
from tests.stats.personal.browsers import Browser

pytestmark = pytest.mark.django_db
UNSOLVED = range(2_000_000_001, 2_000_000_007)
PUZZLE = {"id": "king-tut-28-100", "outcome": "solved", "at": "2025-01-01T00:00Z"}


def log_of(actions):
    return " ".join((["draw", "undo"] * actions)[:actions])


LONG = log_of(limits.LONG_GAME_ACTIONS + 1)


def export(games=(), puzzles=()):
    return json.dumps({"version": 1, "games": list(games), "puzzles": list(puzzles)})


def is_told_to_wait(response, cause):
    waits = response.status_code == 429 and int(response["Retry-After"]) > 0
    return waits and str(cause.refusal).removesuffix(".") in response.text


@pytest.fixture
def long_games_used_up(client, settings, monkeypatch):
    """`GAME` is stored, and long. Nothing long can be replayed from here on."""
    settings.RATE_LIMITS = {"long-games": 1}
    assert save(client, LONG).status_code == 200
    page, after = client.get(f"/play/king-tut/28/?game={GAME}"), History.after

    def short_only(game, *actions):
        assert len(actions) <= limits.LONG_GAME_ACTIONS
        return after(game, *actions)

    monkeypatch.setattr(History, "after", short_only)
    return page


def test_the_longest_game_is_saved_and_opens(client):
    log = log_of(MAX_LOG_ACTIONS)
    assert board(save(client, log))["log"] == log
    assert board(client.get("/"))["log"] == log


def test_a_long_game_is_refused_before_it_is_replayed(client, long_games_used_up):
    assert is_told_to_wait(save(client, f"{LONG} undo"), limits.LONG_GAMES)
    assert is_told_to_wait(press(client, long_games_used_up, do="undo"), limits.LONG_GAMES)
    assert Game.objects.get().log == LONG


def test_a_short_request_cannot_have_a_long_game_replayed(client, long_games_used_up):
    assert is_told_to_wait(save(client, "draw"), limits.LONG_GAMES)
    next_game = client.get(f"/play/king-tut/28/?game={OTHER_GAME}&replaces={GAME}")
    press(client, next_game, do="stock")
    assert Game.objects.get(uuid=GAME).moved_on


def test_ordinary_games_go_on_beside_a_flood_of_long_ones(client, long_games_used_up):
    assert save(client, log_of(limits.LONG_GAME_ACTIONS), OTHER_GAME).status_code == 200


def test_a_log_that_can_never_be_saved_is_not_told_to_wait(client, long_games_used_up):
    assert save(client, log_of(MAX_LOG_ACTIONS + 1)).status_code == 400


def test_a_refused_game_is_saved_after_the_wait(client, settings, monkeypatch):
    settings.RATE_LIMITS = {"long-games": 1}
    settings.CACHES = {"default": settings.CACHES["default"]}  # Redis keeps its own clock.
    save(client, LONG)
    later = time.time() + int(save(client, LONG, OTHER_GAME)["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: later)
    assert board(save(client, LONG, OTHER_GAME))["log"] == LONG


def test_only_new_games_count_and_a_refused_one_leaves_nothing(client, settings):
    settings.RATE_LIMITS = {"new-games": 2}
    for game in (GAME, OTHER_GAME):
        for log in ("draw", "draw", "draw draw"):
            assert save(client, log, game).status_code == 200
    assert is_told_to_wait(save(client, "draw", uuid.uuid4(), deal=UNSOLVED[0]), limits.NEW_GAMES)
    assert save(client, "draw draw draw").status_code == 200
    assert (Game.objects.count(), Deal.objects.filter(number=UNSOLVED[0]).count()) == (2, 0)


@pytest.mark.parametrize("control", ["undo", "stock", "restart"])
def test_a_form_cannot_fork_past_the_limit(client, settings, control):
    settings.RATE_LIMITS = {"new-games": 1}
    save(client, "draw")
    action, fields = f"/games/{GAME}/press/", {"rules": "king-tut", "deal": 28, "log": "Kh"}
    assert is_told_to_wait(client.post(action, fields | {"do": control}), limits.NEW_GAMES)
    assert Game.objects.count() == 1


@pytest.mark.parametrize("lengths", [[400], [1, 199, 200, 399, 400]], ids=["whole", "bit by bit"])
def test_a_long_log_counts_as_several_games(client, settings, lengths):
    settings.RATE_LIMITS = {"new-games": 3}
    assert {save(client, log_of(length)).status_code for length in lengths} == {200}
    assert save(client, log_of(599)).status_code == 200
    assert is_told_to_wait(save(client, log_of(600)), limits.NEW_GAMES)


def test_a_long_game_still_imports(settings):
    settings.RATE_LIMITS = {"new-games": 1, "long-games": 1}
    me, game = Browser(), {"id": str(OTHER_GAME), "rules": "king-tut", "deal": 28, "log": LONG}
    save(me, LONG)
    assert me.upload(export([game])).status_code == 302
    assert Game.objects.count() == 2


def test_puzzles_count_by_every_way_in(settings):
    settings.RATE_LIMITS = {"puzzle-results": 2}
    me = Browser()

    def exchange(*results):
        return me.post("/puzzles/results/", {"results": json.dumps(results)})

    assert me.upload(export(puzzles=[PUZZLE])).status_code == 302
    assert exchange(PUZZLE).status_code == 200
    other = PUZZLE | {"id": "king-tut-28-200"}
    assert is_told_to_wait(exchange(other), limits.PUZZLE_RESULTS)
    assert is_told_to_wait(me.upload(export(puzzles=[other])), limits.PUZZLE_RESULTS)
    assert is_told_to_wait(press(me, me.get("/puzzles/"), do="new"), limits.PUZZLE_RESULTS)
    assert (exchange().status_code, PuzzleResult.objects.count()) == (200, 1)


def by_script(me):
    for deal in UNSOLVED:
        assert save(me, "draw", uuid.uuid4(), deal=deal).status_code == 200


def by_form(me):
    for deal in UNSOLVED:
        assert press(me, me.get(f"/play/king-tut/{deal}/"), do="stock").status_code == 200


def by_import(me):
    games = [
        {"id": str(uuid.uuid4()), "rules": "king-tut", "deal": deal, "log": "draw"}
        for deal in UNSOLVED
    ]
    assert me.upload(export(games)).status_code == 302


def searched():
    return Deal.objects.filter(number__in=UNSOLVED).exclude(verdict="unsolved").count()


@pytest.fixture
def two_searches(settings, monkeypatch):
    settings.RATE_LIMITS = {"solver-requests": 4}
    monkeypatch.setattr(tasks, "examine", lambda rules, deal, budget: finding(deal.number))


@pytest.mark.parametrize(("play", "counted"), [(by_script, 2), (by_form, 2), (by_import, 0)])
def test_searches_past_the_limit_wait_their_turn(
    two_searches, django_capture_on_commit_callbacks, monkeypatch, play, counted
):
    with django_capture_on_commit_callbacks(execute=True):
        play(Browser())
    assert Game.objects.count() == len(UNSOLVED)
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    for done in range(counted + 1, len(UNSOLVED) + 1):
        work()
        assert searched() == done
        now += timedelta(minutes=5)
    work()
    assert not DBTaskResult.objects.filter(status="READY")


def test_games_use_up_only_half_of_the_solver_pages_allowance(
    two_searches, django_capture_on_commit_callbacks
):
    me = Browser()
    with django_capture_on_commit_callbacks(execute=True):
        by_script(me)
    asked = [me.get(f"/solver/king-tut/200000010{n}/").status_code for n in range(3)]
    assert asked == [200, 200, 429]


def test_a_second_sweep_does_not_quicken_the_pace(two_searches):
    by_import(Browser())
    games = list(Game.objects.order_by("pk"))
    tasks.sweep_games.enqueue(games[0].pk)
    tasks.sweep_games.enqueue(games[3].pk)
    work()
    assert (searched(), waiting()) == (1, [])


def test_a_fork_whose_id_is_taken_does_not_walk_a_chain_of_them(django_assert_max_num_queries):
    player, now = Player.objects.create(), timezone.now()
    fields = {"rules": "king-tut", "deal": "28"}
    sent = link = read_submission(uuid.uuid4(), fields | {"log": "Kh"}, now)
    for _ in range(30):
        sync.store(player, read_submission(link.id, fields | {"log": "draw"}, now), now)
        link = link.fork()
    with django_assert_max_num_queries(20):
        stored = sync.store_or_fork(player, sent, now)
    assert (stored.log, stored.parent) == ("Kh", sent.id)
