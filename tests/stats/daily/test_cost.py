"""What a move on the daily asks of the database. `benchmarks.moves` has the times."""

import re
import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from tests.games.calls import save
from tests.stats.daily.conftest import DAY, LINE, TODAY

pytestmark = pytest.mark.usefixtures("daily")
MANY = 1000


def queries(request):
    with CaptureQueriesContext(connection) as made:
        request()
    return [query["sql"] for query in made]


def cost(request):
    return len(queries(request))


def plan_of(query):
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE games_game")  # As autovacuum would. SQLite has none.
        cursor.execute(f"{connection.ops.explain_query_prefix()} {query}")
        return str(cursor.fetchall())


def multiply_games(player):
    row = player.games.values().get() | {"id": None}
    Game.objects.bulk_create(Game(**row | {"uuid": uuid.uuid4()}) for _ in range(MANY))


@pytest.mark.parametrize(
    ("earlier", "log", "days_later", "more_queries"),
    [
        ("draw", f"{LINE.first(1)} draw", 0, 0),
        ("draw", f"{LINE.first(1)} undo redo", 0, 0),
        ("draw", LINE.first(2), 0, 3),
        (LINE.log, LINE.first(2), 0, 4),
        ("draw", LINE.first(2), 30, 1),
    ],
    ids=["a draw", "a redo", "a better entry", "the entry stands", "final"],
)
def test_only_a_move_that_gets_further_adds_queries(
    me, clock, earlier, log, days_later, more_queries
):
    game, casual = uuid.uuid4(), uuid.uuid4()
    clock.now += days_later * DAY
    me.play(earlier)
    save(me, "draw", game=casual)
    plain = cost(lambda: save(me, "draw draw", game=casual))
    clock.now += DAY / 24
    me.play(LINE.first(1), game=game)
    assert cost(lambda: me.play(log, game=game)) - plain == more_queries


@pytest.mark.parametrize(
    "earlier",
    [
        {"log": "draw undo"},
        {"log": "hint"},
        {"log": LINE.log},
        {"log": "draw", "local_date": TODAY - DAY},
        {"log": "draw", "local_date": TODAY + DAY},
    ],
    ids=["undone", "unplayed", "won", "early", "late"],
)
def test_a_move_makes_the_same_queries_however_many_tries_came_before(visitor, earlier):
    def costs_of_moves(player):
        game, day = uuid.uuid4(), {"local_date": earlier.get("local_date", TODAY)}
        logs = [LINE.first(1), LINE.first(2), f"{LINE.first(2)} hint undo"]
        return [cost(lambda log=log: player.play(log, game=game, **day)) for log in logs]

    few, many = visitor(), visitor()
    for player in (few, many):
        player.play(**earlier)
        player.get("/player/")  # The day's first visit is noted, by one more query.
    multiply_games(many.player)
    assert costs_of_moves(many) == costs_of_moves(few)


@pytest.mark.parametrize(
    ("sign", "index", "count"),
    [
        ('ORDER BY "games_game"."sort_key"', "best_rankable_first", 1),
        (r'"deal_id" = \d+\) ORDER BY "games_game"."ended_at" DESC', "tries_in_order", 1),
        (r"\"status\" = 'won'", "wins_by_date", 3),
    ],
    ids=["the best try", "the last try", "the streak, the month and the first win"],
)
def test_a_win_reads_earlier_tries_from_an_index(me, sign, index, count):
    me.play("draw")
    multiply_games(me.player)
    plans = [plan_of(sql) for sql in queries(me.play) if re.search(sign, sql)]
    assert len(plans) == count
    for plan in plans:
        assert index in plan
        assert not any(sorting in plan for sorting in ("Sort", "TEMP B-TREE"))
        assert not re.search(r"SCAN (games_game|U\d)", plan)
