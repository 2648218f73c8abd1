import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from stats.circles.models import Circle
from tests.stats.daily.conftest import clock, daily, me, visitor

__all__ = ["clock", "daily", "me", "visitor"]
PAGE = {"Accept": "text/html"}


def make_circle(maker, name="Family", nickname=None):
    link = maker.post("/circles/", {"name": name}).url
    if nickname:
        join(maker, link, nickname)
    return link


def join(joiner, link, nickname):
    assert joiner.post(link, {"nickname": nickname}).status_code == 302
    return joiner


def members(reader, link):
    return [unescape(name) for name in re.findall('data-member="([^"]*)"', reader.get(link).text)]


def own(link, page=""):
    """The address of one of a member's own pages."""
    return f"/circles/my/{Circle.objects.get(code=link.split('/')[2]).pk}/{page}"


def queries(request):
    with CaptureQueriesContext(connection) as made:
        assert request().status_code == 200
    return len(made)


@pytest.fixture
def family(daily, visitor):
    """A circle's link, its maker and two more members."""
    mum = visitor()
    link = make_circle(mum, nickname="Mum")
    return link, mum, join(visitor(), link, "Ana"), join(visitor(), link, "Bob")
