from datetime import UTC, datetime, time

import pytest

from tests.stats.daily.site import TODAY, planted_site


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with planted_site(tmp_path_factory.mktemp("dailies")) as running:
        yield running


@pytest.fixture
def arrive(new_player):
    """Makes a player whose device says noon on `day`, so that no test meets a real midnight."""

    def make(day=TODAY, at=time(12), **options):
        player = new_player(**{"timezone_id": "UTC"} | options)
        player.context.clock.set_system_time(datetime.combine(day, at, UTC))
        return player

    return make
