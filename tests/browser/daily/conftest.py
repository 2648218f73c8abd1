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
        return new_player(now=datetime.combine(day, at, UTC), **options)

    return make
