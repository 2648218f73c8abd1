"""A real server whose dailies around today are the planted ones."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from tests.support.player import Player
from tests.support.server import prepared, serve

TODAY = datetime.now(UTC).date()
DAY = timedelta(days=1)
PLANT = """
from datetime import date, timedelta
from tests.stats.daily.planting import plant_all
for days in range(-6, 5):
    plant_all(date.fromisoformat("{today}") + timedelta(days=days))
"""


@contextmanager
def planted_site(folder, **options):
    with serve(prepared(folder), **options) as server:
        server.manage("shell", "--command", PLANT.format(today=TODAY))
        yield server


def named(server, nickname):
    player = Player(server)
    assert player.post("/daily/rankings/", {"nickname": nickname}).status == 302
    return player
