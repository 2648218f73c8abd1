from importlib import import_module
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.models import Game
from stats.daily.models import Entry
from tests.games.calls import GAME
from tests.stats.daily.conftest import DAY, LINE, TODAY
from tests.stats.daily.planting import PAR, the_long_way

pytestmark = pytest.mark.usefixtures("daily")
NAME = "0004_recount_entries"
NEXT_DAY = str(TODAY + DAY)


def migrate(name=NAME):
    apps = MigrationLoader(None).project_state(("stats", name)).apps
    for operation in import_module(f"stats.daily.migrations.{name}").Migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))


def figures():
    return list(Entry.objects.order_by("player").values())


@pytest.mark.parametrize("days_later", [0, 30])
@pytest.mark.parametrize(("log", "assisted"), [("draw hint", False), ("hint draw", True)])
def test_a_hint_after_the_last_move_no_longer_marks_an_entry(me, clock, days_later, log, assisted):
    me.play(log)
    Entry.objects.update(assisted=True)
    clock.now += days_later * DAY
    migrate()
    assert me.entry.assisted == assisted


@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize("log", [LINE.log, f"hint {LINE.log}", LINE.first(6)])
def test_a_restart_on_a_later_day_is_entered_unless_the_rankings_are_final(me, clock, log, final):
    me.play("draw")
    released = me.entry
    before = figures()
    clock.now += DAY
    me.play(log, local_date=NEXT_DAY)
    after = figures()
    assert after != before
    released.save()

    clock.now += 30 * DAY * final
    migrate()
    assert figures() == (before if final else after)


def test_a_copy_of_a_later_try_is_not_entered(me, visitor, clock):
    other = visitor()
    me.play("draw")
    other.play("draw")
    clock.now += DAY
    for each in (me, other):
        each.play(local_date=NEXT_DAY, game=GAME, started_at=f"{TODAY}T00:00Z")
    migrate()
    assert Game.objects.filter(uuid=GAME).count() == 2
    assert (me.entry.moves, other.entry.won) == (PAR, False)


@pytest.mark.parametrize("final", [False, True])
def test_a_first_win_gives_way_to_the_best_unless_the_rankings_are_final(me, clock, final):
    me.play(the_long_way(LINE, 2))
    released, before = me.entry, figures()
    for log in (the_long_way(LINE), f"hint {LINE.log}"):
        me.play(log)
    after = figures()
    assert me.entry.moves == PAR + 9
    released.save()

    clock.now += 30 * DAY * final
    migrate("0005_best_results")
    assert figures() == (before if final else after)
