from datetime import date

import pytest

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(
    ("offset", "day"),
    [("-720", 14), ("719", 14), ("720", 15), ("99999", 15), ("9" * 40, 14), ("x", 14)],
)
def test_the_server_guesses_the_date_from_the_offset(client, offset, day):
    client.cookies["kingtut_offset"] = offset
    assert client.get("/daily/").context["record"]["daily"] == date(2031, 5, day)
