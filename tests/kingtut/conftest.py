import pytest

from tests.support.server import prepared, serve


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serve(prepared(tmp_path_factory.mktemp("data"))) as running:
        yield running
