import time
import uuid
from pathlib import Path

import pytest
from django.core.cache import caches

from games.models import Player
from games.players import limits
from games.web.errors import Refused
from tests.stats.personal.browsers import Browser

MOVE = {"rules": "king-tut", "deal": 1, "log": "draw", "elapsed_ms": 1}

pytestmark = pytest.mark.django_db


def allowed(rf, address):
    try:
        limits.spend(rf.get("/", REMOTE_ADDR=address), limits.FAILED_IMPORTS)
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
    later = time.time() + limits.FAILED_IMPORTS.seconds + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert allowed(rf, "::1")


@pytest.mark.parametrize(("seconds", "wait"), [(60, "a minute"), (61, "2 minutes")])
def test_a_refusal_rounds_the_wait_up_to_minutes(rf, monkeypatch, seconds, wait):
    monkeypatch.setattr(limits, "_count", lambda request, rate, change: (rate.count + 1, seconds))
    with pytest.raises(Refused) as raised:
        limits.spend(rf.get("/"), limits.FAILED_IMPORTS)
    assert raised.value.message == f"{limits.FAILED_IMPORTS.refusal} Try again in {wait}."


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


@pytest.mark.parametrize(
    ("name", "address", "fields"),
    [
        ("new-players", "/stats/link/code/", {}),
        ("link-codes", "/stats/link/code/", {}),
        ("link-guesses", "/stats/link/", {"code": "2222-2222"}),
        ("admin-logins", "/admin/login/", {}),
    ],
)
def test_a_form_that_is_refused_says_for_how_long(client, rf, settings, name, address, fields):
    settings.RATE_LIMITS = {name: 1}
    limits.spend(rf.get("/"), next(rate for rate in limits.RATES if rate.name == name))
    response = client.post(address, fields, headers={"Accept": "text/html"})
    assert response.status_code == 429
    assert int(response["Retry-After"]) > 0


def test_a_class_on_one_address_can_all_link():
    for _ in range(32):
        assert Browser().enter(Browser().show_code()).status_code == 302


def test_a_refusal_does_not_use_up_what_is_given_back(rf, settings):
    settings.RATE_LIMITS = {"imports": 1}
    assert [allowed(rf, "127.0.0.1") for _ in range(2)] == [True, False]
    limits.refund(rf.get("/"), limits.FAILED_IMPORTS)
    assert allowed(rf, "127.0.0.1")


def test_only_failed_admin_logins_count(client, admin_user, settings):
    settings.RATE_LIMITS = {"admin-logins": 2}

    def attempt(password):
        return client.post("/admin/login/", {"username": "admin", "password": password}).status_code

    tries = ["password", "password", "password", "wrong", "wrong", "password"]
    assert [attempt(password) for password in tries] == [302, 302, 302, 200, 200, 429]


@pytest.mark.parametrize("limit", limits.LIMITS, ids=lambda limit: limit.name)
def test_the_manual_states_each_limit(limit):
    manual = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
    span = "at once"
    if limit in limits.RATES:
        span = "in a minute" if limit.seconds == 60 else f"in {limit.seconds // 60} minutes"
    assert f"| `{limit.name}` | {limit.count} {span} |" in manual
