"""No input to any route gives a 500. Routes and their fields are discovered, not listed.

Set THOROUGH=1 to try every odd value in every field, where the suite tries a seeded few.
"""

import copy
import os
import random
import re
import uuid
from urllib.parse import quote

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import get_resolver
from django.utils import timezone
from django.utils.datastructures import MultiValueDict

from games.models import Game
from games.players import identity, preferences
from tests.support.lines import WIN

ODD = [
    *("", " ", "-1", "0", "1.5", "nan", "²", "٣", "9" * 10, "9" * 20, "9" * 5000, "-" + "9" * 400),
    *("\0", "a\r\nb: c", "%", "'\"<b>", "𓂀", "..", "//[", "[]", "null", "draw", "Kc+Kc", "x" * 300),
    *("0001-01-01", "9999-12-31", "2026-02-30", "0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59"),
]
FILES = [b"", b"\xff\xfe\x00", b"[" * 99_999, b'{"version": 1, "games": [{"id": "\\ud800"}]}']
GAME = uuid.UUID(int=1)
MOVE = {"rules": WIN.rules, "deal": WIN.deal, "log": WIN.first(2), "elapsed_ms": "1"}
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# Django's own admin pages for users, groups and tasks are its to test.
NOT_OURS = ("/admin/auth/", "/admin/django_tasks", "/admin/jsi18n/", "/admin/password_change/")
ROUTES = sorted(
    route
    for _, pattern, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns)
    if not (route := simplify_regex(pattern)).startswith(NOT_OURS)
)


@pytest.fixture
def caller(client, db, settings, django_user_model):
    """A member of staff who is also a player with a game."""
    settings.RATE_LIMITS = {"all": 0}
    client.force_login(django_user_model.objects.create_superuser("admin"))
    assert client.post(f"/games/{GAME}/", MOVE).status_code == 200
    client.raise_request_exception = False
    return client


@pytest.fixture
def fields_read(monkeypatch):
    """The names that views look up in a query, a form or its files."""
    names = set()

    def spy_on(method):
        def spy(self, key, *args, **kwargs):
            if isinstance(key, str):
                names.add(key)
            return method(self, key, *args, **kwargs)

        return spy

    for name in ("__getitem__", "__contains__", "getlist"):
        monkeypatch.setattr(MultiValueDict, name, spy_on(getattr(MultiValueDict, name)))
    return names


def odd_inputs(route, method, fields):
    """Each changes one thing in a sound request."""
    for value in ODD:
        yield from ({"parts": {name: value}} for name in PARAMETER.findall(route))
        yield from ({"fields": {name: value}} for name in fields)
        yield {"cookies": dict.fromkeys([identity.COOKIE, preferences.COOKIE], quote(value))}
        yield {"headers": dict.fromkeys([identity.KEY_HEADER, "Referer"], quote(value))}
    for contents in FILES if method == "post" else ():
        yield from ({"fields": {name: SimpleUploadedFile("file", contents)}} for name in fields)


def attempt(client, route, method, parts=(), fields=(), cookies=(), headers=None):
    """Returns the response, and takes back whatever the request changed."""
    sound = {"game_id": GAME, "day": timezone.localdate(), "object_id": Game.objects.get().deal_id}
    values = sound | MOVE | dict(parts)
    path = PARAMETER.sub(lambda found: quote(str(values.get(found[1], 1)), safe=""), route)
    data = (MOVE if method == "post" else {}) | dict(fields)
    jar = copy.deepcopy(client.cookies)
    client.cookies.load(dict(cookies))
    with transaction.atomic():
        response = getattr(client, method)(path, data, headers=headers)
        response.getvalue()  # A streamed answer does its work only now.
        transaction.set_rollback(True)
    client.cookies = jar
    return response


@pytest.mark.parametrize("route", ROUTES)
def test_no_input_gives_a_server_error(caller, fields_read, route):
    chance, faults = random.Random(route), []
    for method in ("get", "post"):
        fields_read.clear()
        status = attempt(caller, route, method).status_code
        assert status < 500
        inputs = [] if status == 405 else list(odd_inputs(route, method, sorted(fields_read)))
        if inputs and not os.environ.get("THOROUGH"):
            inputs = chance.sample(inputs, 1 if route.startswith("/admin/") else 6)
        for given in inputs:
            response = attempt(caller, route, method, **given)
            if response.status_code >= 500:
                faults.append(f"{method} {given!r:.80}: {response.exc_info!r:.300}")
    assert not faults, "\n".join(faults)
