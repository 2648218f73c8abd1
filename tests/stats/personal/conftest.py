import pytest

from tests.stats.personal.browsers import Browser


@pytest.fixture
def phone(db):
    return Browser()


@pytest.fixture
def laptop(db):
    return Browser()
