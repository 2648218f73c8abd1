"""What a move on the daily asks of the database. `benchmarks.moves` has the times."""

import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from tests.games.calls import save
from tests.stats.daily.conftest import DAY, LINE, TODAY

pytestmark = pytest.mark.usefixtures("daily")
MANY = 400


def cost(request):
    with CaptureQueriesContext(connection) as queries:
        request()
    return len(queries)


def multiply_games(player):
    row = player.games.values().get() | {"id": None}
    Game.objects.bulk_create(Game(**row | {"uuid": uuid.uuid4()}) for _ in range(MANY))


@pytest.mark.parametrize(
    ("earlier", "more_queries"), [("draw", 2), (LINE.log, 1)], ids=["beaten", "won"]
)
def test_a_move_adds_two_queries_or_one_if_the_entry_stands(me, earlier, more_queries):
    game, casual = uuid.uuid4(), uuid.uuid4()
    me.play(earlier)
    me.play(LINE.first(1), game=game)
    save(me, "draw", game=casual)
    plain = cost(lambda: save(me, "draw draw", game=casual))
    on_the_daily = cost(lambda: me.play(LINE.first(2), game=game))
    assert on_the_daily - plain == more_queries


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
