"""Known deals, rows to order, and the task queue run by hand."""

import uuid
from unittest.mock import patch

from django.db import connections
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games import engine
from games.analysis.findings import Finding
from games.analysis.queue.worker import Worker
from games.models import Deal, Game, Player

WINNABLE, PAR = 28, 30
BLOCKED, REASON = 22, "The 9 of hearts has all four 4s below it"
DEEPLY_LOST = 5


def cards_of(number):
    return " ".join(map(str, engine.Deal.numbered(number).cards))


def row(number, rules="king-tut", **fields):
    return Deal.objects.create(rules=rules, code=str(number), number=number, **fields)


def proven(number, **fields):
    """A row as the catalogue ships it: with no solution."""
    known = {"verdict": "winnable", "par": 40, "level": "easy", "careless": 0.5}
    return row(number, **known | fields)


def finding(number, verdict="unwinnable", **fields):
    return Finding("king-tut", str(number), number, verdict, **{"effort": 7} | fields)


def game(deal, **fields):
    now, name = timezone.now(), uuid.uuid4()
    usual = {"uuid": name, "family": name, "status": "playing", "played": True, "helped": False}
    usual |= {"moves": 50, "cleared": 20, "undos": 0, "elapsed_ms": 60_000}
    usual |= {"started_at": now, "ended_at": now, "received_at": now, "local_date": now.date()}
    usual |= {"ended_on": now.date()}
    player = fields.pop("player", None) or Player.objects.create()
    return Game.objects.create(deal=deal, player=player, **usual | fields)


def waiting():
    """The queue, in the order that a worker takes it."""
    return list(DBTaskResult.objects.ready())


def work(most=None, worker=None):
    """Run queued tasks, leaving the test's transaction and pytest's signal handlers as they are."""
    with (
        patch.object(connections["default"], "close_if_unusable_or_obsolete"),
        patch("signal.signal"),
    ):
        (worker or Worker()).run_waiting_tasks(most)


def words(response):
    return response.content.decode()


def answered(client, address):
    client.get(address)
    work()
    return words(client.get(address))
