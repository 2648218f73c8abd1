import pytest

pytest.register_assert_rewrite("tests.careless.player", "tests.careless.sitting")
