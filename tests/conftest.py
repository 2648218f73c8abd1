import gc
import uuid

import pytest
from django.conf import settings as django_settings
from django.core.cache import caches
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support.catalogue import small_catalogue
from tests.support.upgrades import empty_site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """What has been imported lives to the end, so the garbage collector need not search it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _small_catalogue():
    with small_catalogue():
        yield


@pytest.fixture
def old_site(transactional_db, tmp_path):
    with empty_site(tmp_path) as opened:
        yield opened


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active on the thread, where the next test would meet it."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def _empty_caches():
    caches["default"].clear()
    if "shared" in django_settings.CACHES:
        # Clearing Redis would disturb the tests that run beside this one.
        caches["shared"].key_prefix = uuid.uuid4().hex
