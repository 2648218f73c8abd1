"""What release 1.0 stored is recounted, and no log changes."""

import uuid
from datetime import UTC, date, datetime, timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.models import Deal, Game, Help, Player
from tests.support.lines import WIN

pytestmark = pytest.mark.django_db
NAME = "0003_recount_stored_games"
NOON = datetime(2026, 3, 27, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.fixture
def stored():
    """Stores a game as release 1.0 did, which ended so many hours after noon."""
    owner = Player.objects.create()

    def store(hours, log="draw", rules="king-tut", shelf="", **fields):
        deal, _ = Deal.objects.get_or_create(rules=rules, code=f"9{len(shelf)}", shelf=shelf)
        at, game = NOON + hours * HOUR, uuid.uuid4()
        usual = {"player": owner, "family": game, "status": "playing", "local_date": at.date()}
        usual |= {"started_at": at, "ended_at": at, "received_at": at, "ended_on": date.min}
        replayed = {"played": log != "hint", "hinted": "hint" in log}
        counts = dict.fromkeys(("moves", "cleared", "undos", "elapsed_ms"), 0)
        return Game.objects.create(
            uuid=game, deal=deal, log=log, **usual | replayed | counts | fields
        )

    return store


def migrate(name=NAME):
    """The games afterwards, in the order in which they were stored."""
    logs = dict(Game.objects.values_list("pk", "log"))
    apps = MigrationLoader(None).project_state(("games", name)).apps
    for operation in import_module(f"games.migrations.{name}").Migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))
    assert dict(Game.objects.values_list("pk", "log")) == logs
    return list(Game.objects.with_helped().order_by("pk"))


@pytest.mark.parametrize(
    ("left", "then", "lost"),
    [
        ({}, {"hours": 1}, True),
        ({}, {"hours": -1}, False),
        ({}, {"hours": 1, "log": "hint"}, False),
        ({}, {"hours": 1, "rules": "pyramid"}, False),
        ({"shelf": "daily"}, {"hours": 1, "rules": "pyramid"}, True),
        ({"shelf": "daily", "moved_on": False}, {"hours": 100}, False),
        ({"status": "won"}, {"hours": 1}, False),
    ],
)
def test_a_game_that_was_left_is_lost_if_one_in_its_place_was_played(stored, left, then, lost):
    stored(0, **{"moved_on": True} | left)
    stored(**then)
    game, _ = migrate()
    assert (game.given_up_at, game.moved_on) == (NOON if lost else None, lost)


def test_another_players_move_gives_nothing_up(stored):
    stored(0, moved_on=True)
    stored(1, player=Player.objects.create())
    assert [game.given_up_at for game in migrate()] == [None, None]


def test_a_retry_gives_nothing_up_until_it_is_left_itself(stored):
    first = stored(0, moved_on=True)
    stored(1, moved_on=True, family=first.family)
    stored(2)
    assert [game.given_up_at for game in migrate()] == [None, NOON + HOUR, None]


def test_a_review_marks_only_what_was_played_after_it(stored):
    stored(0, "draw hint", received_at=NOON + 2 * HOUR)
    stored(1)
    stored(3)
    assert [game.helped for game in migrate()] == [False, False, True]
    assert Help.objects.get().given_at == NOON + 2 * HOUR


def test_one_review_does_not_mark_a_game_that_a_later_review_redated(stored):
    stored(2, "draw hint")
    stored(3, "draw draw hint")
    assert [game.helped for game in migrate()] == [False, False]


def test_a_hint_that_was_followed_stays_help(stored):
    stored(0)
    stored(1, "draw hint draw")
    stored(2, rules="pyramid")
    assert [game.helped for game in migrate()] == [False, True, False]


@pytest.mark.parametrize(
    ("began", "ended", "first_day", "last_day"),
    [(0, 1, 27, 27), (8, 45, 27, 29), (11, 13, 28, 28), (11, 37, 28, 29)],
)
def test_the_last_move_gets_a_date(stored, began, ended, first_day, last_day):
    stored(ended, started_at=NOON + began * HOUR, local_date=date(2026, 3, first_day))
    assert migrate()[0].ended_on == date(2026, 3, last_day)


def test_a_stored_game_learns_how_far_it_got_before_an_undo(stored):
    stored(0, WIN.first(6), cleared=4)
    stored(1, f"{WIN.first(6)} {'undo ' * 6}", undos=6)
    Game.objects.update(deal=Deal.objects.get_or_create(rules=WIN.rules, code=WIN.deal)[0])
    assert [game.furthest for game in migrate("0006_find_furthest")] == [4, 4]


def test_a_stored_game_is_given_its_score(stored):
    for hour, log in enumerate(["draw", "Kh 2h+Jc undo undo hint redo", WIN.log]):
        stored(hour, log)
    Game.objects.update(deal=Deal.objects.get_or_create(rules=WIN.rules, code=WIN.deal)[0])
    assert [game.score for game in migrate("0008_find_scores")] == [0, 5, 1240]
