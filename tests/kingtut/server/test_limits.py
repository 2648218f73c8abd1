import time
import uuid
from pathlib import Path

import pytest
from django.core.cache import caches

from games.models import Player
from games.players import limits
from games.web.errors import Refused

MOVE = {"rules": "king-tut", "deal": 1, "log": "draw", "elapsed_ms": 1}

pytestmark = pytest.mark.django_db


def allowed(rf, address):
    try:
        limits.spend(rf.get("/", REMOTE_ADDR=address), limits.IMPORTS)
    except Refused:
        return False
    return True


@pytest.mark.parametrize(
    ("first", "second", "apart"),
    [
        ("203.0.113.1", "203.0.113.2", True),
        ("203.0.113.1", "::ffff:203.0.113.1", False),
        ("2001:db8:0:1::1", "2001:db8:0:1::2", False),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", True),
        ("not an address", "nor this", False),
    ],
)
def test_each_network_has_one_allowance(rf, settings, first, second, apart):
    settings.RATE_LIMITS = {"imports": 1}
    assert allowed(rf, first)
    assert allowed(rf, second) == apart


def test_the_allowance_comes_back(rf, settings, monkeypatch):
    settings.RATE_LIMITS = {"imports": 2}
    settings.CACHES = {"default": settings.CACHES["default"]}  # Redis keeps its own clock.
    caches["default"].clear()
    assert [allowed(rf, "::1") for _ in range(3)] == [True, True, False]
    later = time.time() + limits.IMPORTS.seconds + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert allowed(rf, "::1")


@pytest.mark.parametrize(("seconds", "wait"), [(60, "a minute"), (61, "2 minutes")])
def test_a_refusal_rounds_the_wait_up_to_minutes(rf, monkeypatch, seconds, wait):
    monkeypatch.setattr(limits, "_count", lambda request, rate, change: (rate.count + 1, seconds))
    with pytest.raises(Refused) as raised:
        limits.spend(rf.get("/"), limits.IMPORTS)
    assert raised.value.message == f"Too many imports from your network. Try again in {wait}."


@pytest.mark.parametrize(
    ("headers", "kind"),
    [
        ({"Accept": "*/*"}, "text/plain"),
        ({"Accept": "text/html"}, "text/html"),
        ({"Accept": "text/html", "HX-Request": "true"}, "text/plain"),
    ],
)
def test_a_refusal_says_why_and_for_how_long(client, settings, headers, kind):
    settings.RATE_LIMITS = {"new-players": 1}
    for _ in range(2):
        client.cookies.clear()
        response = client.post(f"/games/{uuid.uuid4()}/", MOVE, headers=headers)
    assert response.status_code == 429
    assert response["Content-Type"].startswith(kind)
    assert 0 < int(response["Retry-After"]) <= limits.NEW_PLAYERS.seconds
    assert "Too many new players" in response.text
    assert Player.objects.count() == 1


def test_only_failed_admin_logins_count(client, admin_user, settings):
    settings.RATE_LIMITS = {"admin-logins": 2}

    def attempt(password):
        return client.post("/admin/login/", {"username": "admin", "password": password}).status_code

    tries = ["password", "password", "password", "wrong", "wrong", "password"]
    assert [attempt(password) for password in tries] == [302, 302, 302, 200, 200, 429]


@pytest.mark.parametrize("rate", limits.RATES, ids=lambda rate: rate.name)
def test_the_manual_states_each_rate(rate):
    manual = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert f"| `{rate.name}` | {rate.count} in {rate.seconds // 60} minutes |" in manual
