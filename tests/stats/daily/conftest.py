import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from html import unescape
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.models import Player
from stats.daily.models import Entry
from tests.stats.daily.planting import fields, line_on, plant
from tests.stats.players import player_of

TODAY = date(2031, 5, 14)
"""A Wednesday."""
NOON = datetime(2031, 5, 14, 12, tzinfo=UTC)
DAY = timedelta(days=1)
LINE = line_on(TODAY)
ROW = re.compile(r"<td>([\d,]+)</td>\s*<th.*?<bdi>(.*?)</bdi>.*?<td>\s*(\d*)", re.DOTALL)


class Clock:
    def __init__(self):
        self.now = NOON


@pytest.fixture
def clock(monkeypatch, db):
    """The server's clock. It stands still, but for a moment that passes with each save."""
    held = Clock()
    monkeypatch.setattr(timezone, "now", lambda: held.now)
    return held


@pytest.fixture
def daily(clock):
    return plant(TODAY)


class Visitor(Client):
    def __init__(self, clock):
        super().__init__()
        self.clock = clock

    def play(self, log=None, day=TODAY, status=200, **more):
        response = self.post(*fields(day, log, **more))
        assert response.status_code == status, response.text
        self.clock.now += timedelta(milliseconds=1)
        return response

    @property
    def player(self):
        return player_of(self)

    @property
    def entry(self):
        return Entry.objects.filter(player=self.player).first()

    def reads(self, address="/daily/rankings/"):
        return words_in(self.get(address))

    def rows(self, day=TODAY, kind="king-tut"):
        """The rows that this visitor sees: rank, name, and the moves of a win."""
        rows = ROW.findall(self.get(f"/daily/{day}/{kind}/rankings/live/").text)
        return [
            (int(rank.replace(",", "")), unescape(name), int(moves) if moves else None)
            for rank, name, moves in rows
        ]

    def choose(self, **profile):
        return self.post("/daily/rankings/", profile)


@pytest.fixture
def visitor(clock):
    def make(nickname=None):
        made = Visitor(clock)
        if nickname:
            made.choose(nickname=nickname)
        return made

    return make


@pytest.fixture
def me(visitor):
    return visitor()


def words_in(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def export(source, kind="json"):
    return SimpleUploadedFile(f"games.{kind}", source.get(f"/stats/export.{kind}").content)


def load(target, file):
    assert target.post("/stats/import/", {"file": file}).status_code == 302


def erase(visitor):
    visitor.post("/stats/erase/")


def prune(*visitors):
    players = [visitor.player.pk for visitor in visitors]
    Player.objects.update(seen_at=NOON)
    Player.objects.filter(pk__in=players).update(seen_at=NOON - 999 * DAY)
    call_command("prune", stdout=StringIO())


def crowd(daily, moves):
    """A win without help for each of these lengths."""
    players = Player.objects.bulk_create(Player() for _ in moves)
    same = {"won": True, "helped": False, "cleared": 28, "undos": 0, "elapsed_ms": 1}
    same |= {"daily": daily, "game": "0" * 32, "ended_at": NOON, "arrived_at": NOON}
    Entry.objects.bulk_create(
        Entry(player=player, moves=length, sort_key=length, **same)
        for player, length in zip(players, moves, strict=True)
    )


def in_a_thread(work):
    """Playwright may be holding this thread's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()
